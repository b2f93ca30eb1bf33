//! Node, and the browser shell's packages.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::machine;

/// The oldest that Vite runs on.
const OLDEST: [u32; 2] = [20, 19];
/// What is installed where the machine has none as new.
const INSTALLED: &str = "22";

/// A shell of its own in web/, in which the scripts of package.json can run.
pub fn shell(sh: &Shell) -> Result<Shell> {
    let sh = sh.clone();
    if !has_node(&sh) {
        let [major, minor] = OLDEST;
        ensure!(machine::has("micromamba"), "install Node {major}.{minor} or later, or micromamba");
        let install = |folder: &_| machine::conda(&sh, folder, &[&format!("nodejs={INSTALLED}")]);
        let conda = machine::cached(&sh, &format!("node-{INSTALLED}"), install)?;
        machine::put_first_on_path(&sh, conda.join("bin"))?;
    }
    sh.change_dir("web");
    let (wanted, installed) = (sh.read_file("package-lock.json")?, "node_modules/.installed");
    if sh.read_file(installed).ok().as_ref() != Some(&wanted) {
        cmd!(sh, "npm ci --no-audit --no-fund --loglevel error").run()?;
        sh.write_file(installed, wanted)?;
    }
    Ok(sh)
}

pub fn run(web: &Shell, script: &str) -> Result<()> {
    Ok(cmd!(web, "npm run --silent {script}").run()?)
}

fn has_node(sh: &Shell) -> bool {
    let version = cmd!(sh, "node --version").quiet().ignore_stderr().read().unwrap_or_default();
    let numbers =
        version.trim_start_matches('v').split('.').map_while(|part| part.parse::<u32>().ok());
    machine::has("npm") && numbers.ge(OLDEST)
}
