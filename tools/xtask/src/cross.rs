//! Type-checks the library for both phones, on a machine that has neither phone's SDK.

use std::env;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::machine;

const TARGETS: [&str; 2] = ["aarch64-linux-android", "aarch64-apple-ios"];

/// The workspace's `rust-version`, so that this also shows that the oldest compiler will do.
const RUST: &str = "1.93.1";

pub fn check(sh: &Shell) -> Result<()> {
    // A shell of its own keeps the other compiler and the false SDK from later steps.
    let sh = &sh.clone();
    use_compiler_with_targets(sh)?;
    sh.set_var("SDKROOT", sh.create_dir("target/cross/iPhoneOS.sdk")?);
    sh.set_var("IPHONEOS_DEPLOYMENT_TARGET", "17.0");
    for target in TARGETS {
        // Build scripts get `true` for a C compiler: that skips their C and checks all the Rust.
        for tool in ["CC", "AR"] {
            sh.set_var(format!("{tool}_{}", target.replace('-', "_")), "true");
        }
        let check = cmd!(sh, "cargo check --locked --package millstone-bindings --target {target}");
        check.args(["--target-dir", "target/cross"]).run()?;
    }
    Ok(())
}

fn use_compiler_with_targets(sh: &Shell) -> Result<()> {
    if !machine::has("micromamba") {
        return Ok(cmd!(sh, "rustup target add {TARGETS...}").run()?);
    }
    let conda = machine::cached(sh, &format!("rust-{RUST}"), |folder| {
        let [android, ios] = TARGETS.map(|target| format!("rust-std-{target}={RUST}"));
        machine::conda(sh, folder, &[&format!("rust={RUST}"), &android, &ios])
    })?;
    let path = sh.var_os("PATH").unwrap_or_default();
    let folders = [conda.join("bin")].into_iter().chain(env::split_paths(&path));
    sh.set_var("PATH", env::join_paths(folders)?);
    Ok(())
}
