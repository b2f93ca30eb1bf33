//! Making a backup of the saves, and reading one.

use super::{
    Saves,
    backlog::Change,
    backup::{Backup, BackupError},
    chore::{Chore, Export},
    merge::Gains,
};
use crate::services::stored::{Entry, GAMES, Manuscript, Slot};

/// How many imported games are written at a stretch. Any other write waits for no more than that.
const GAMES_AT_ONCE: usize = 20;

/// How far the latest export or import has got.
#[derive(Default)]
pub enum Transfer {
    #[default]
    Idle,
    UnderWay,
    Exported(Export),
    /// Merged, and on its way to the disk.
    Imported(Gains),
    Failed(BackupError),
}

impl Saves {
    pub fn export(&mut self) {
        let mut backup = Backup::new(
            self.preferences.clone(),
            self.online.server.clone(),
            self.progress.clone(),
            self.attempts.clone(),
        );
        let latest = |slot| self.matches.get(&slot).cloned();
        backup.matches = GAMES.into_iter().map(Slot::Game).filter_map(latest).collect();
        backup.tryout = latest(Slot::Tryout);
        backup.analysis = self.written_analysis();
        backup.training = Some(self.training.clone()).filter(|it| !it.is_blank());
        self.start_transfer(Chore::Export(Box::new(backup)));
    }

    pub fn import(&mut self, bytes: Vec<u8>) {
        if bytes.len() <= Backup::MAX_BYTES {
            let matches = self.matches.values().cloned().map(Entry::from);
            let latest = matches.chain(self.written_analysis().map(Entry::from)).collect();
            self.start_transfer(Chore::Import { bytes, latest });
        } else if !self.is_transferring() {
            self.transfer = Transfer::Failed(BackupError::TooLarge);
        }
    }

    pub fn is_transferring(&self) -> bool {
        matches!(self.transfer, Transfer::UnderWay) || !self.arriving.is_empty()
    }

    /// One at a time, or two imports of one file would each find its games missing.
    fn start_transfer(&mut self, chore: Chore) {
        if !self.is_transferring() {
            self.transfer = Transfer::UnderWay;
            self.start(chore);
        }
    }

    fn written_analysis(&self) -> Option<Manuscript> {
        self.analysis.as_ref().filter(|it| !it.is_blank()).map(|it| it.written().clone())
    }

    /// Starts to write the next few imported games, if any are left.
    pub(super) fn write_arrivals(&mut self) {
        let count = self.arriving.len().min(GAMES_AT_ONCE);
        let games: Vec<_> = self.arriving.drain(..count).map(Change::Move).collect();
        if !games.is_empty() {
            self.start(Chore::Save(games));
        }
    }
}
