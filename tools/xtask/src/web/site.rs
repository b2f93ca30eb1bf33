//! The two WebAssembly modules, what is generated from them, and the site around them.

use anyhow::Result;
use xshell::{Shell, cmd};

use super::node;
use crate::cross::{self, BROWSER};

pub const FOLDER: &str = "target/web";

/// Returns a shell in web/, with Node and the packages.
pub fn build(sh: &Shell, modules: &[&str]) -> Result<Shell> {
    let (rust, folder) = (cross::shell(sh, &[BROWSER])?, cross::FOLDER);
    // The evaluation is a sum of rows, which vectors make several times faster.
    rust.set_var("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", "-Ctarget-feature=+simd128");
    let build = cmd!(rust, "cargo build --locked --profile web {modules...} --target {BROWSER}");
    build.args(["--target-dir", folder]).run()?;

    let built = format!("{folder}/{BROWSER}/web");
    sh.remove_path("web/generated")?;
    cmd!(sh, "cargo run --locked --package millstone-web-prepare -- {built} web/generated")
        .run()?;

    let web = node::shell(sh)?;
    node::run(&web, "build")?;
    Ok(web)
}
