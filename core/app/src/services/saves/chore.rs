//! A job for the disk as data, and what its worker does with it.

use std::mem;

use serde::{Deserialize, Serialize};

use super::{
    backlog::{Backlog, Change},
    backup::{Backup, BackupError},
    document::{File, Target},
    files::Files,
    history::{self, Filter, Listing},
    results::Results,
    trouble::Trouble,
};
use crate::{
    host::{Job, Report, Stop},
    services::stored::Entry,
};

/// What the worker keeps between chores.
pub struct Disk {
    pub files: Files,
    pub backlog: Backlog,
}

#[derive(Serialize, Deserialize)]
pub enum Chore {
    Save(Vec<Change>),
    List {
        skip: usize,
        filter: Filter,
    },
    /// Counts the results against the computer.
    Count,
    Delete {
        id: i64,
    },
    /// Sets an entry aside if its text does not read.
    Check {
        id: i64,
    },
    /// Adds the history to a backup, and gives its text.
    Export(Box<Backup>),
    /// Reads a backup, leaving out the games that are in the history or among the `latest`.
    Import {
        bytes: Vec<u8>,
        latest: Vec<Entry>,
    },
}

#[derive(Serialize, Deserialize)]
pub struct Done {
    pub product: Option<Product>,
    /// Whatever has a change that is not on disk.
    pub behind: Vec<Target>,
    pub troubles: Vec<Trouble>,
}

#[derive(Serialize, Deserialize)]
pub enum Product {
    Listing(Listing),
    Results(Results),
    Exported(Result<Export, BackupError>),
    Imported(Result<Box<Import>, BackupError>),
}

/// A backup, for the shell to put in a file.
#[derive(Serialize, Deserialize)]
pub struct Export {
    pub text: String,
    /// Whether it lacks a save that could not be read.
    pub is_partial: bool,
}

/// A backup that is ready to be merged.
#[derive(Serialize, Deserialize)]
pub struct Import {
    pub backup: Backup,
    /// The entries of the history, by their numbers, that it may have taken further.
    pub unfinished: Vec<(i64, Entry)>,
}

impl Job for Chore {
    type Tools = Disk;
    type Answer = Done;

    fn step(&mut self, disk: &mut Disk, _: &Stop) -> Report<Done> {
        let changes = if let Chore::Save(changes) = self { mem::take(changes) } else { Vec::new() };
        let behind = disk.save(changes);
        let product = match self {
            Chore::Save(_) => None,
            Chore::Count => {
                let results = history::entries(&mut disk.files).map(Results::among);
                disk.reporting(results).map(Product::Results)
            }
            Chore::List { skip, filter } => {
                let listing = disk.list(*skip, *filter);
                disk.reporting(listing).map(Product::Listing)
            }
            Chore::Delete { id } => {
                let removed = disk.files.remove(File::Archived(*id));
                disk.reporting(removed).and(None)
            }
            Chore::Check { id } => {
                if let Some(entry) = disk.files.read(File::Archived(*id)) {
                    history::check(&mut disk.files, &(*id, entry));
                }
                None
            }
            Chore::Export(backup) => Some(Product::Exported(disk.export(backup))),
            Chore::Import { bytes, latest } => Some(Product::Imported(disk.import(bytes, latest))),
        };
        Report::Done(Done { product, behind, troubles: mem::take(&mut disk.files.troubles) })
    }
}

impl Disk {
    /// Makes `changes` and any that failed before. Returns what is still behind.
    fn save(&mut self, changes: Vec<Change>) -> Vec<Target> {
        let targets: Vec<_> = changes.iter().map(Change::target).collect();
        changes.into_iter().for_each(|change| self.backlog.add(change));
        let failures = self.backlog.catch_up(&mut self.files);
        // The player has been told of the earlier failures.
        let news = failures.iter().filter(|(target, _)| targets.contains(target));
        self.files.troubles.extend(news.map(|&(_, trouble)| trouble));
        failures.into_iter().map(|(target, _)| target).collect()
    }

    fn list(&mut self, skip: usize, filter: Filter) -> Result<Listing, Trouble> {
        let mut listing = history::page(&mut self.files, skip, filter)?;
        listing.entries.retain(|entry| !self.backlog.is_leaving(entry));
        Ok(listing)
    }

    fn export(&mut self, backup: &mut Backup) -> Result<Export, BackupError> {
        let stored = self.stored()?.into_iter().rev().map(|(_, entry)| entry);
        backup.history = stored.chain(self.backlog.arrivals().cloned()).collect();
        Ok(Export { text: backup.write()?, is_partial: self.files.has_left_any_alone() })
    }

    fn import(&mut self, bytes: &[u8], latest: &[Entry]) -> Result<Box<Import>, BackupError> {
        let mut backup = Backup::read(bytes)?;
        let mut stored = self.stored()?;
        let known =
            stored.iter().map(|(_, entry)| entry).chain(self.backlog.arrivals()).chain(latest);
        backup.leave_out(&Vec::from_iter(known));
        stored.retain(|(_, entry)| !entry.is_final());
        Ok(Box::new(Import { backup, unfinished: stored }))
    }

    /// The history, newest first, without what a full disk is holding up. All of it reads, or one
    /// damaged record would spoil a whole backup.
    fn stored(&mut self) -> Result<Vec<(i64, Entry)>, BackupError> {
        let entries = history::entries(&mut self.files).map_err(|_| BackupError::HistoryNotRead)?;
        let mut entries: Vec<_> = entries.filter(|it| !self.backlog.is_leaving(it)).collect();
        entries.retain(|entry| history::check(&mut self.files, entry));
        Ok(entries)
    }

    fn reporting<T>(&mut self, result: Result<T, Trouble>) -> Option<T> {
        result.map_err(|trouble| self.files.troubles.push(trouble)).ok()
    }
}
