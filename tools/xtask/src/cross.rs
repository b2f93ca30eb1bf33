//! A Rust compiler for other machines than this one, and the checks that need one.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::machine;

pub const ANDROID: &str = "aarch64-linux-android";
pub const IOS: &str = "aarch64-apple-ios";
pub const ARM_LINUX: &str = "aarch64-unknown-linux-gnu";
pub const BROWSER: &str = "wasm32-unknown-unknown";

/// All that one cached compiler builds for.
const TARGETS: [&str; 4] = [ANDROID, IOS, ARM_LINUX, BROWSER];

/// Apart from target/, which another compiler fills.
pub const FOLDER: &str = "target/cross";

/// The workspace's `rust-version`, so that this also shows that the oldest compiler will do.
const RUST: &str = "1.93.1";

/// A shell of its own, in which `cargo` can build for `targets`.
pub fn shell(sh: &Shell, targets: &[&str]) -> Result<Shell> {
    let sh = sh.clone();
    if !machine::has("micromamba") {
        cmd!(sh, "rustup target add {targets...}").run()?;
        return Ok(sh);
    }
    // The name lists the targets, so that a compiler cached with fewer is not taken for this one.
    let name = format!("rust-{RUST}-for-{}", TARGETS.join("+"));
    let conda = machine::cached(&sh, &name, |folder| {
        let mut packages = vec![format!("rust={RUST}")];
        packages.extend(TARGETS.map(|target| format!("rust-std-{target}={RUST}")));
        machine::conda(&sh, folder, &packages.iter().map(String::as_str).collect::<Vec<_>>())
    })?;
    machine::put_first_on_path(&sh, conda.join("bin"))?;
    Ok(sh)
}

/// Type-checks the library for both phones, on a machine that has neither phone's SDK.
pub fn check_phones(sh: &Shell) -> Result<()> {
    let sh = &shell(sh, &[ANDROID, IOS])?;
    sh.set_var("SDKROOT", sh.create_dir(format!("{FOLDER}/iPhoneOS.sdk"))?);
    sh.set_var("IPHONEOS_DEPLOYMENT_TARGET", "17.0");
    for target in [ANDROID, IOS] {
        // Build scripts get `true` for a C compiler: that skips their C and checks all the Rust.
        for tool in ["CC", "AR"] {
            sh.set_var(format!("{tool}_{}", target.replace('-', "_")), "true");
        }
        let check = cmd!(sh, "cargo check --locked --package millstone-bindings --target {target}");
        check.args(["--target-dir", FOLDER]).run()?;
    }
    Ok(())
}
