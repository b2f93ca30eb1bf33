//! What outlasts the process. It is read once at the start, and written on a worker.
//! Settings, progress and each game have a file of their own, so that they do not share a fate.

mod analysis;
mod backlog;
mod backup;
mod chore;
mod document;
mod files;
mod games;
mod history;
mod merge;
mod moves;
mod place;
mod results;
mod room_file;
mod transfer;
mod trouble;
mod version;

use std::{
    collections::{HashMap, VecDeque},
    io, mem,
};

use analysis::Analysis;
use backlog::{Backlog, Change};
pub use backup::{Backup, BackupError};
pub use chore::Export;
use chore::{Chore, Disk, Done, Product};
use document::{Document, File, Target};
use files::Files;
pub use history::{Filter, Listing};
pub use merge::Gains;
use moves::Move;
pub use results::Results;
use room_file::{RoomFile, SharedStorage};
pub use transfer::Transfer;
use trouble::{Trouble, Troubles};

use super::stored::{Attempts, Match, OnlineChoices, Preferences, Progress, Seats, Slot, Training};
use crate::host::{Host, Report, Worker};

/// Stands for one write, which goes ahead whether or not this is kept.
#[derive(Clone, Copy)]
pub struct Receipt {
    chore: u64,
    file: File,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WriteState {
    Pending,
    Saved,
    /// It is tried again with every later write.
    Failed,
}

pub struct Saves {
    pub preferences: Preferences,
    pub progress: Progress,
    pub training: Training,
    pub attempts: Attempts,
    pub online: OnlineChoices,
    pub seats: Seats,
    pub hosted: RoomFile,
    /// The page of the history that was last asked for, until it is taken.
    pub listing: Option<Listing>,
    /// The results against the computer, as they were last counted.
    pub results: Option<Results>,
    pub transfer: Transfer,
    pub troubles: Troubles,
    /// Whether some page owns a save, which may be the analysis. An import then leaves that alone.
    pub is_in_use: bool,
    matches: HashMap<Slot, Match>,
    /// The match that a page is playing. Only that page may replace it.
    open_match: Option<Slot>,
    analysis: Option<Analysis>,
    /// The games of an import that have yet to be handed to the worker.
    arriving: VecDeque<Move>,
    /// The latest content of files that change faster than a disk may write. It is the next chore.
    waiting: Vec<Document>,
    worker: Box<dyn Worker<Chore>>,
    started: u64,
    ended: u64,
    /// As in [`Done`], or `None` after a chore that panicked: then nothing is sure to be saved.
    behind: Option<Vec<Target>>,
    /// As the worker last said.
    unkept: Option<io::ErrorKind>,
}

impl Saves {
    /// `None` while another app has them.
    pub fn open(host: &mut impl Host) -> Option<Saves> {
        let storage = SharedStorage::from(host.claim_storage()?);
        let mut files = Files::new(Box::new(storage.clone()));
        // The dearest first, since damage is reported in this order.
        let mut saves = Saves {
            progress: files.read(File::Progress).unwrap_or_default(),
            training: files.read(File::Training).unwrap_or_default(),
            matches: Slot::ALL
                .into_iter()
                .filter_map(|slot| Some((slot, files.read(File::Match(slot))?)))
                .collect(),
            analysis: Analysis::read(&mut files),
            seats: files.read(File::Seats).unwrap_or_default(),
            hosted: RoomFile::open(storage, &mut files.troubles),
            attempts: files.read(File::Attempts).unwrap_or_default(),
            online: files.read(File::Online).unwrap_or_default(),
            preferences: files.read(File::Preferences).unwrap_or_default(),
            listing: None,
            results: None,
            transfer: Transfer::Idle,
            is_in_use: false,
            open_match: None,
            waiting: Vec::new(),
            arriving: VecDeque::new(),
            troubles: files.troubles.drain(..).collect(),
            worker: host.disk_worker(Disk { files, backlog: Backlog::default() }),
            started: 0,
            ended: 0,
            behind: Some(Vec::new()),
            unkept: None,
        };
        saves.close_match();
        Some(saves)
    }

    pub fn save_preferences(&mut self) {
        self.write(Document::Preferences(self.preferences.clone()));
    }

    pub fn save_progress(&mut self) -> Receipt {
        self.write(Document::Progress(self.progress.clone()))
    }

    pub fn save_training(&mut self) -> Receipt {
        self.write(Document::Training(Box::new(self.training.clone())))
    }

    pub fn save_attempts(&mut self) -> Receipt {
        self.write(Document::Attempts(self.attempts.clone()))
    }

    pub fn save_online(&mut self) {
        self.write(Document::Online(self.online.clone()));
    }

    pub fn save_seats(&mut self) -> Receipt {
        self.write(Document::Seats(Box::new(self.seats.clone())))
    }

    pub fn state_of(&self, Receipt { chore, file }: Receipt) -> WriteState {
        match &self.behind {
            _ if chore > self.ended => WriteState::Pending,
            Some(behind) if !behind.contains(&Target::File(file)) => WriteState::Saved,
            _ => WriteState::Failed,
        }
    }

    /// Whether the latest chore left nothing unwritten.
    pub fn is_all_on_disk(&self) -> bool {
        self.behind.as_ref().is_some_and(Vec::is_empty)
    }

    /// Tries once more whatever has failed, and waits for the disk, but not for the rest of an import.
    pub fn flush(&mut self) {
        self.start(Chore::Save(Vec::new()));
        self.worker.finish();
    }

    /// Takes the worker's reports.
    pub fn collect(&mut self) {
        while let Some((chore, report)) = self.worker.next_report() {
            self.ended = chore;
            match report {
                Report::Progress(done) | Report::Done(done) => self.accept(done),
                Report::Pending => {}
                Report::GaveUp => {
                    self.behind = None;
                    self.troubles.note(Trouble::NotWritten);
                }
            }
        }
        self.mind_the_unkept();
        if !self.is_busy() {
            self.write_waiting();
            self.write_arrivals();
        }
        if self.is_transferring() && !self.is_busy() {
            self.transfer = Transfer::Failed(BackupError::Failed);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.ended < self.started
    }

    /// The player is told once for as long as the cause lasts, and the badge says the rest.
    fn mind_the_unkept(&mut self) {
        let before = mem::replace(&mut self.unkept, self.worker.unkept());
        let Some(cause) = self.unkept else { return };
        self.behind = None;
        if before != self.unkept {
            self.troubles.note(Trouble::unkept(cause));
        }
    }

    fn accept(&mut self, Done { product, behind, troubles }: Done) {
        self.behind = Some(behind);
        troubles.into_iter().for_each(|trouble| self.troubles.note(trouble));
        self.transfer = match product {
            None => return,
            Some(Product::Listing(listing)) => return self.listing = Some(listing),
            Some(Product::Results(results)) => return self.results = Some(results),
            Some(Product::Exported(Ok(export))) => Transfer::Exported(export),
            Some(Product::Imported(Ok(import))) => Transfer::Imported(self.merge(*import)),
            Some(Product::Exported(Err(error)) | Product::Imported(Err(error))) => {
                Transfer::Failed(error)
            }
        };
    }

    fn write(&mut self, document: Document) -> Receipt {
        let file = document.file();
        self.start(Chore::Save(vec![Change::Write(document)]));
        Receipt { chore: self.started, file }
    }

    /// Has `documents` written once the worker has nothing else to do, or before its next chore,
    /// unless later ones have replaced them by then. Returns the number that their chore will have.
    fn write_when_idle(&mut self, documents: impl IntoIterator<Item = Document>) -> u64 {
        for document in documents {
            self.waiting.retain(|earlier| earlier.file() != document.file());
            self.waiting.push(document);
        }
        let chore = self.started + 1;
        if !self.is_busy() {
            self.write_waiting();
        }
        chore
    }

    fn write_waiting(&mut self) {
        if !self.waiting.is_empty() {
            let changes = self.waiting.drain(..).map(Change::Write).collect();
            self.start(Chore::Save(changes));
        }
    }

    fn make(&mut self, step: Move) {
        self.start(Chore::Save(vec![Change::Move(step)]));
    }

    fn start(&mut self, chore: Chore) {
        self.write_waiting();
        self.worker.start(self.started + 1, chore);
        self.started += 1;
    }
}

impl Drop for Saves {
    fn drop(&mut self) {
        let games = self.arriving.drain(..).map(Change::Move).collect();
        self.start(Chore::Save(games));
        self.worker.finish();
    }
}
