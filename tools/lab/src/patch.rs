//! Packs a named game's weights as changes to those from which they were fitted.

use std::path::PathBuf;

use anyhow::ensure;
use millstone_engine::lab::make_patch;

use crate::files;

#[derive(clap::Args)]
pub struct Args {
    /// The weights that ship for the game's board
    base: PathBuf,
    /// What `fit --from` made of them
    fitted: PathBuf,
    /// Where to write the patch
    out: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (base, fitted) = (files::read(&args.base)?, files::read(&args.fitted)?);
    ensure!(base.len() == fitted.len(), "the two files are for different boards");
    let patch = make_patch(base.as_chunks().0, fitted.as_chunks().0);
    files::write(&args.out, &patch)?;
    println!("{} bytes in place of {}", patch.len(), fitted.len());
    Ok(())
}
