//! `cargo xtask soak`: the long run that no test suite has time for.

use anyhow::Result;
use xshell::{Shell, cmd};

#[derive(clap::Args)]
pub struct Soak {
    /// Passed on to millstone-soak, such as --kills 100 or --actions 50000
    #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
    options: Vec<String>,
}

impl Soak {
    pub fn run(self, sh: &Shell) -> Result<()> {
        let options = self.options;
        let soak = cmd!(sh, "cargo run --release -p millstone-soak -- {options...}");
        // Its summary stays the last line, whatever the outcome.
        let status = std::process::Command::from(soak).status()?;
        std::process::exit(status.code().unwrap_or(1))
    }
}
