//! `cargo xtask shots`: pictures of every screen, drawn by Android's own renderer and by Chromium.

use anyhow::Result;
use xshell::Shell;

use crate::gradle::Gradle;
use crate::{library, web};

#[derive(clap::Args)]
pub struct Shots {
    /// Render only the pictures whose DEVICE/SCREEN name matches, such as `phone-dark/home`.
    /// The store's are `store/en-US` and so on, and the browser's `web-phone/home`.
    #[arg(value_name = "REGEX")]
    filter: Option<String>,
    /// Redraw only the reference pictures that the tests compare with, and keep those that changed
    #[arg(long, conflicts_with = "filter")]
    accept: bool,
}

impl Shots {
    pub fn run(self, sh: &Shell) -> Result<()> {
        if self.accept {
            return accept(sh);
        }
        if self.filter.is_none() {
            sh.remove_path("target/shots")?;
        }
        let filter = self.filter.as_deref().unwrap_or(".");
        if !filter.starts_with("web-") {
            library::build_for_android_tests(sh)?;
            Gradle::find(sh)?.with_sdk()?.run(&[":app:shots", &format!("-Ponly={filter}")])?;
        }
        web::shots(sh, filter)?;
        println!(
            "The pictures are in target/shots/, and the store's in fastlane/metadata/android/"
        );
        Ok(())
    }
}

fn accept(sh: &Shell) -> Result<()> {
    library::build_for_android_tests(sh)?;
    let test = [":app:testDebugUnitTest", "--rerun", "--tests", "*.ReferenceTest", "-Paccept"];
    Gradle::find(sh)?.with_sdk()?.run(&test)?;
    println!("Look over any changes in android/app/src/test/references/, and commit them");
    Ok(())
}
