use std::io;

use super::{ONLINE, PREFERENCES, PROGRESS};
use crate::text::{Text, say};

/// Something that went wrong with the saves, as far as the player needs to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    DamagedGame,
    DamagedProgress,
    DamagedPreferences,
    Newer,
    NotRead,
    DiskFull,
    NotWritten,
}

impl Trouble {
    pub fn damaged(file: &str) -> Trouble {
        match file {
            PREFERENCES | ONLINE => Trouble::DamagedPreferences,
            PROGRESS => Trouble::DamagedProgress,
            _ => Trouble::DamagedGame,
        }
    }

    pub fn not_written(error: &io::Error) -> Trouble {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Trouble::DiskFull,
            _ => Trouble::NotWritten,
        }
    }

    pub fn explain(self, text: &Text) -> String {
        let id = match self {
            Trouble::DamagedGame => "trouble-damaged-game",
            Trouble::DamagedProgress => "trouble-damaged-progress",
            Trouble::DamagedPreferences => "trouble-damaged-preferences",
            Trouble::Newer => "trouble-newer",
            Trouble::NotRead => "trouble-not-read",
            Trouble::DiskFull => "trouble-disk-full",
            Trouble::NotWritten => "trouble-not-written",
        };
        say!(text, id)
    }
}
