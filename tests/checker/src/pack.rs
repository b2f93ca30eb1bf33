//! A pack file, and the seal that its full proof leaves beside it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::Context;
use rayon::prelude::*;
use serde::Deserialize;
use sha2::{Digest, Sha256};

use crate::Study;

/// One of the files in `studies/packs`.
pub struct Pack {
    /// Its studies, in play order.
    pub studies: Vec<Study>,
    path: PathBuf,
    /// The SHA-256 of the file, as `sha256sum` writes it.
    seal: String,
}

#[derive(Deserialize)]
struct PackFile {
    studies: Vec<Study>,
}

impl Pack {
    /// Every pack that is shipped, in the order of their names.
    pub fn shipped() -> anyhow::Result<Vec<PathBuf>> {
        let folder =
            fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../studies/packs"))?;
        let mut paths =
            folder.map(|entry| Ok(entry?.path())).collect::<anyhow::Result<Vec<_>>>()?;
        paths.retain(|path| path.extension() == Some("json".as_ref()));
        paths.sort();
        Ok(paths)
    }

    /// Reads the file at `path`.
    pub fn read(path: &Path) -> anyhow::Result<Pack> {
        let bytes = fs::read(path).with_context(|| path.display().to_string())?;
        let PackFile { studies } = serde_json::from_slice(&bytes)?;
        let name = path.file_name().unwrap_or_default().display();
        Ok(Pack {
            studies,
            path: path.to_owned(),
            seal: format!("{:x}  {name}\n", Sha256::digest(&bytes)),
        })
    }

    /// Proves every study on every core, and only then seals the file as it stands.
    pub fn prove(&self) -> anyhow::Result<()> {
        let studies = self.studies.iter().par_bridge();
        studies.try_for_each(|study| study.check().with_context(|| study.id.clone()))?;
        Ok(fs::write(self.path.with_extension("proved"), &self.seal)?)
    }

    /// Whether the file is as it was at its last full proof.
    pub fn is_sealed(&self) -> bool {
        fs::read_to_string(self.path.with_extension("proved")).is_ok_and(|seal| seal == self.seal)
    }
}
