//! Long work, done in numbered pieces that are each kept in a file, so that it resumes.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::Context;
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

pub struct Pieces<'a> {
    pub folder: &'a Path,
    pub name: String,
    pub count: u64,
}

impl Pieces<'_> {
    /// Makes the missing pieces on every core, and begins none after `deadline`.
    pub fn make<T: Serialize>(
        &self,
        deadline: Instant,
        piece: impl Fn(u64) -> anyhow::Result<T> + Sync,
    ) -> anyhow::Result<()> {
        let missing = self.missing();
        let progress = ProgressBar::new(missing.len() as u64);
        missing.into_iter().par_bridge().try_for_each(|number| {
            if Instant::now() < deadline {
                let (path, json) = (self.path(number), serde_json::to_string(&piece(number)?)?);
                let unfinished = path.with_extension("part");
                fs::write(&unfinished, json).with_context(|| path.display().to_string())?;
                fs::rename(unfinished, path)?;
                progress.inc(1);
            }
            anyhow::Ok(())
        })?;
        let (name, left) = (&self.name, self.missing().len());
        anyhow::ensure!(left == 0, "{left} pieces of {name} are left: run it again to go on");
        Ok(())
    }

    pub fn read<T: DeserializeOwned>(&self, number: u64) -> anyhow::Result<T> {
        let path = self.path(number);
        let json = fs::read_to_string(&path).with_context(|| path.display().to_string())?;
        serde_json::from_str(&json).with_context(|| path.display().to_string())
    }

    fn missing(&self) -> Vec<u64> {
        (0..self.count).filter(|&number| !self.path(number).exists()).collect()
    }

    fn path(&self, number: u64) -> PathBuf {
        self.folder.join(format!("{}-{number}.json", self.name))
    }
}
