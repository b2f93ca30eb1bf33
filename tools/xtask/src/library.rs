//! The Rust library for this machine, and the bindings generated from it.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::root;

/// Where Gradle looks for the phones' libraries, one folder an ABI.
pub const FOR_ANDROID: &str = "target/jniLibs";

/// How to build the library.
#[derive(Clone, Copy)]
pub enum Profile {
    Debug,
    Release,
}

/// Builds the shared library and returns its path.
pub fn build(sh: &Shell, profile: Profile) -> Result<PathBuf> {
    let (flags, folder): (&[&str], _) = match profile {
        Profile::Debug => (&[], "debug"),
        Profile::Release => (&["--release"], "release"),
    };
    // Gradle looks in target/, wherever the user's Cargo would rather build.
    cmd!(sh, "cargo build --package millstone-bindings --target-dir target {flags...}").run()?;
    Ok(root().join("target").join(folder).join(format!("{DLL_PREFIX}millstone_core{DLL_SUFFIX}")))
}

/// Writes the bindings of `library` in `language` to the folder `out`, replacing what was there.
pub fn generate(sh: &Shell, library: &Path, language: &str, out: &Path) -> Result<()> {
    sh.remove_path(out)?;
    let generate = cmd!(sh, "cargo run --package millstone-bindgen -- generate {library}");
    let options = ["--no-format", "--metadata-no-deps", "--language", language, "--out-dir"];
    Ok(generate.args(options).arg(out).run()?)
}

/// Builds the library, puts its Kotlin bindings where Gradle reads them, and returns its path.
pub fn build_for_kotlin(sh: &Shell, profile: Profile) -> Result<PathBuf> {
    let library = build(sh, profile)?;
    // The phones' libraries may be older than these bindings, and must not be packaged with them.
    sh.remove_path(FOR_ANDROID)?;
    generate(sh, &library, "kotlin", &root().join("target/kotlin"))?;
    Ok(library)
}

/// Builds all that the Activity's tests run against: the library, its bindings and a room server.
pub fn build_for_android_tests(sh: &Shell) -> Result<()> {
    build_for_kotlin(sh, Profile::Debug)?;
    Ok(cmd!(sh, "cargo build --package millstone-server --target-dir target").run()?)
}
