//! `cargo xtask test`: every linter and every test.

use anyhow::Result;
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::android::Release;
use crate::library;
use crate::{arm, cross, ios_test, licences, web, workflow};

#[derive(clap::Args)]
pub struct Test {
    /// Test this part alone
    part: Option<Part>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// rustfmt, clippy, the Rust tests, and a type check for both phones
    Rust,
    /// The rules and the engine built for ARM, under qemu, against this machine's
    Arm,
    /// ktlint, the app under Robolectric, Android lint, and the APK with its inspection
    Android,
    /// swift-format, the Swift package's tests, and a type check of the SwiftUI screens
    Ios,
    /// clippy for browsers, Prettier, ESLint, the type checker, and Playwright on the real site
    Web,
    /// actionlint
    Workflow,
}

impl Test {
    pub fn run(self, sh: &Shell) -> Result<()> {
        let parts = if self.part.is_some() { self.part.as_slice() } else { Part::value_variants() };
        parts.iter().try_for_each(|part| match part {
            Part::Rust => test_rust(sh),
            Part::Arm if self.part.is_none() && !cfg!(target_os = "linux") => {
                eprintln!("Not tested: the part `arm`, which needs Linux.");
                Ok(())
            }
            Part::Arm => arm::run(sh),
            Part::Android => test_android(sh),
            Part::Ios => ios_test::run(sh),
            Part::Web => web::test(sh),
            Part::Workflow => workflow::lint(sh),
        })
    }
}

fn test_rust(sh: &Shell) -> Result<()> {
    // The generator has no tests, and would switch on its features in everyone else's UniFFI.
    let crates = ["--workspace", "--exclude", "millstone-bindgen"];
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --locked --workspace --all-targets -- --deny warnings").run()?;
    // The online tests start databases and proxies of their own from these programs.
    crate::machine::apt(sh, &["caddy", "pgbouncer", "postgresql"])?;
    cmd!(sh, "cargo test --locked {crates...}").run()?;
    cross::check_phones(sh)
}

fn test_android(sh: &Shell) -> Result<()> {
    library::build_for_android_tests(sh)?;
    Release::prepare(sh, None)?.run_gradle(&[
        "ktlint",
        ":app:testDebugUnitTest",
        ":app:testOldestAndroid",
        ":app:lintDebug",
        ":inspector:test",
        licences::GRADLE_TASK,
        ":desktop:classes",
        ":bindings:benchClasses",
    ])?;
    licences::check(sh)
}
