//! Whole files, with errors that name them.

use std::{fs, path::Path};

use anyhow::Context;

pub fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// For data that the engine reads in place. Its rows of weights are aligned as the built-in are.
pub fn keep(path: &Path) -> anyhow::Result<&'static [u8]> {
    const LINE: usize = 64;
    let bytes = read(path)?;
    let room = vec![0; bytes.len() + LINE].leak();
    let skipped = room.as_ptr().align_offset(LINE);
    let kept = &mut room[skipped..][..bytes.len()];
    kept.copy_from_slice(&bytes);
    Ok(kept)
}

pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}
