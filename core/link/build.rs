//! Checks the root certificates that `MILLSTONE_EXTRA_ROOT` names, and hands them to the crate.

#[path = "src/native/root_file.rs"]
mod root_file;

use std::{env, error::Error, fs, path::Path};

const SETTING: &str = "MILLSTONE_EXTRA_ROOT";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed={SETTING}");
    // For tests/extra_root.rs, which runs this script on files of its own.
    println!("cargo::rustc-env=BUILD_SCRIPT={}", env::current_exe()?.display());
    let mut pem = Vec::new();
    if let Some(name) = env::var_os(SETTING).filter(|name| !name.is_empty()) {
        // Cargo does not say where it was started, so a relative name is from the checkout's top.
        let folder = env::current_dir()?;
        let file = folder.ancestors().nth(2).unwrap_or(&folder).join(name);
        println!("cargo::rerun-if-changed={}", file.display());
        match read_checked(&file) {
            Ok(checked) => pem = checked,
            Err(why) => println!("cargo::error={SETTING} names {}: {why}", file.display()),
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("extra-root.pem"), pem)?)
}

fn read_checked(file: &Path) -> Result<Vec<u8>, Box<dyn Error>> {
    let pem = fs::read(file)?;
    root_file::read_roots(&pem)?;
    Ok(pem)
}
