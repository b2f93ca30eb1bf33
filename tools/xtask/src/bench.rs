//! `cargo xtask bench`: how long the core takes to start and to answer, as a shell sees it.

use anyhow::Result;
use clap::ValueEnum;
use xshell::Shell;

use crate::gradle::Gradle;
use crate::library::{self, Profile};
use crate::web;

#[derive(clap::Args)]
pub struct Bench {
    /// What to measure
    #[arg(default_value = "kotlin")]
    subject: Subject,
}

#[derive(Clone, Copy, ValueEnum)]
enum Subject {
    /// The core, through its Kotlin bindings
    Kotlin,
    /// The site in Chromium: its first transfer, a tap, the engine and memory
    Web,
}

impl Bench {
    pub fn run(self, sh: &Shell) -> Result<()> {
        match self.subject {
            Subject::Kotlin => {
                library::build_for_kotlin(sh, Profile::Release)?;
                Gradle::find(sh)?.run(&["--quiet", ":bindings:bench"])
            }
            Subject::Web => web::bench(sh),
        }
    }
}
