//! The backup file: all progress, settings and games as one piece of JSON.

use std::collections::HashMap;

use encoding::{DecoderTrap, all::UTF_8};
use millstone_record::Record;
use millstone_room::Address;
use serde::{Deserialize, Serialize};

use super::{
    files::is_newer,
    version::{FIRST, SECOND, Versioned},
};
use crate::services::stored::{
    Attempts, Entry, Manuscript, Match, Preferences, Progress, Training,
};

/// What tells a backup from any other JSON.
const FORMAT: &str = "millstone-backup";

#[derive(Serialize, Deserialize)]
pub struct Backup {
    format: String,
    version: u32,
    pub preferences: Preferences,
    /// The player's own room server. A seat stays behind: it is one device's secret.
    pub server: Option<Address>,
    pub progress: Progress,
    pub attempts: Attempts,
    /// The latest match of each game.
    pub matches: Vec<Match>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tryout: Option<Match>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub analysis: Option<Manuscript>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub training: Option<Training>,
    /// Oldest first.
    pub history: Vec<Entry>,
}

/// Why no backup was read or made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BackupError {
    Empty,
    TooLarge,
    IsRecord,
    NotABackup,
    Newer,
    CutShort,
    Damaged {
        line: usize,
        column: usize,
    },
    /// The text of a record or an analysis does not read.
    DamagedRecord,
    TooMuchToHold,
    HistoryNotRead,
    /// A bug ended the work.
    Failed,
}

impl Backup {
    pub const MAX_MEBIBYTES: usize = 16;
    pub const MAX_BYTES: usize = Backup::MAX_MEBIBYTES << 20;

    /// One with no games in it.
    pub fn new(
        preferences: Preferences,
        server: Option<Address>,
        progress: Progress,
        attempts: Attempts,
    ) -> Backup {
        let (format, matches, history) = (FORMAT.to_owned(), Vec::new(), Vec::new());
        Backup {
            format,
            version: FIRST,
            preferences,
            server,
            progress,
            attempts,
            matches,
            tryout: None,
            analysis: None,
            training: None,
            history,
        }
    }

    pub fn write(&mut self) -> Result<String, BackupError> {
        self.version = self.version();
        let text = serde_json::to_string(self).map_err(|_| BackupError::Failed)?;
        // A file that could not be imported would be no backup.
        if text.len() > Backup::MAX_BYTES { Err(BackupError::TooMuchToHold) } else { Ok(text) }
    }

    /// Reads all of it or nothing. Every game is replayed through the rules.
    pub fn read(bytes: &[u8]) -> Result<Backup, BackupError> {
        let text = encoding::decode(bytes, DecoderTrap::Replace, UTF_8).0.unwrap_or_default();
        if text.trim().is_empty() {
            return Err(BackupError::Empty);
        }
        if !text.contains(&format!("\"{FORMAT}\"")) {
            let is_record = Record::read(&text, None).is_ok();
            return Err(if is_record { BackupError::IsRecord } else { BackupError::NotABackup });
        }
        if is_newer(&text) {
            return Err(BackupError::Newer);
        }
        let backup: Backup = serde_json::from_str(&text).map_err(|error| match error.is_eof() {
            true => BackupError::CutShort,
            false => BackupError::Damaged { line: error.line(), column: error.column() },
        })?;
        let is_sound = backup.analysis.iter().all(Manuscript::is_sound)
            && backup.history.iter().all(Entry::is_sound);
        if is_sound { Ok(backup) } else { Err(BackupError::DamagedRecord) }
    }

    /// Drops what is `known`, as it is or taken further, and leaves only matches that can be
    /// continued as such.
    pub fn leave_out(&mut self, known: &[&Entry]) {
        let is_over = |state: &mut Match| !state.can_be_continued();
        let over = self.matches.extract_if(.., is_over).chain(self.tryout.take_if(is_over));
        self.history.extend(over.map(Entry::from));
        let is_overtaken = |entry: &Entry| {
            let is_counted = entry.as_match().is_some() && entry.is_final();
            !is_counted && known.iter().any(|later| later.continues(entry))
        };
        self.matches.retain(|state| !is_overtaken(&state.clone().into()));
        self.tryout.take_if(|state| is_overtaken(&state.clone().into()));
        self.analysis.take_if(|analysis| is_overtaken(&analysis.clone().into()));
        self.history.retain(|entry| !is_overtaken(entry));
        // Finished matches are counted, since the same one can be played twice.
        let mut copies = HashMap::<_, usize>::new();
        for state in known.iter().filter_map(|entry| entry.as_match()) {
            *copies.entry(state.identity()).or_default() += 1;
        }
        self.history.retain(|entry| {
            let copies = entry.as_match().and_then(|state| copies.get_mut(&state.identity()));
            copies.filter(|count| **count > 0).map(|count| *count -= 1).is_none()
        });
    }
}

impl Versioned for Backup {
    /// An earlier release skips fields that it does not know, so it must refuse a backup whose
    /// tryout, analysis or training it would drop.
    fn version(&self) -> u32 {
        let own = if self.tryout.is_some() || self.analysis.is_some() { SECOND } else { FIRST };
        let games = self.matches.iter().map(Match::version);
        let parts = games.chain(self.history.iter().map(Entry::version));
        let training = self.training.iter().map(Training::version);
        parts.chain(training).chain([self.preferences.version()]).fold(own, u32::max)
    }
}
