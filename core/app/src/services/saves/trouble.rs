use std::{collections::VecDeque, io};

use millstone_view::GameKind;
use serde::{Deserialize, Serialize};

use super::document::File;
use crate::services::{
    stored::Slot,
    text::{Message, Text, say},
};

/// Something that went wrong with the saves, as far as the player needs to know.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Trouble {
    /// This file was damaged.
    SetAside(File),
    Newer,
    /// A write was refused, since it would have replaced a newer save.
    NewerInTheWay,
    NotRead,
    DiskFull,
    NotWritten,
    /// A browser lets nothing be stored.
    Refused,
}

impl Trouble {
    pub fn not_written(error: &io::Error) -> Trouble {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Trouble::DiskFull,
            _ => Trouble::NotWritten,
        }
    }

    pub fn unkept(cause: io::ErrorKind) -> Trouble {
        match cause {
            io::ErrorKind::PermissionDenied => Trouble::Refused,
            _ => Trouble::not_written(&cause.into()),
        }
    }

    /// None says that anything else is safe: that may be the next trouble.
    const fn message(self) -> Message {
        match self {
            Trouble::SetAside(File::Preferences) => Message::TroubleDamagedPreferences,
            Trouble::SetAside(File::Progress) => Message::TroubleDamagedProgress,
            Trouble::SetAside(File::Attempts) => Message::TroubleDamagedAttempts,
            Trouble::SetAside(File::Training) => Message::TroubleDamagedTraining,
            Trouble::SetAside(File::Online) => Message::TroubleDamagedOnline,
            Trouble::SetAside(File::Seats | File::HostedRoom) => Message::TroubleDamagedSeat,
            Trouble::SetAside(File::Match(Slot::Game(GameKind::Dara))) => {
                Message::TroubleDamagedDara
            }
            Trouble::SetAside(File::Match(Slot::Game(GameKind::Morris))) => {
                Message::TroubleDamagedMorris
            }
            Trouble::SetAside(File::Match(Slot::Tryout)) => Message::TroubleDamagedTryout,
            Trouble::SetAside(File::Analysis) => Message::TroubleDamagedAnalysis,
            Trouble::SetAside(File::Place) => Message::TroubleDamagedPlace,
            Trouble::SetAside(File::Archived(_)) => Message::TroubleDamagedHistory,
            Trouble::Newer => Message::TroubleNewer,
            Trouble::NewerInTheWay => Message::TroubleNewerInTheWay,
            Trouble::NotRead => Message::TroubleNotRead,
            Trouble::DiskFull => Message::TroubleDiskFull,
            Trouble::NotWritten => Message::TroubleNotWritten,
            Trouble::Refused => Message::TroubleRefused,
        }
    }
}

/// What the player has yet to dismiss, oldest first. No two read alike.
#[derive(Default)]
pub struct Troubles(VecDeque<Message>);

impl Troubles {
    pub fn note(&mut self, trouble: Trouble) {
        if !self.0.contains(&trouble.message()) {
            self.0.push_back(trouble.message());
        }
    }

    /// The oldest, and on a line of its own how many wait behind it.
    pub fn notice(&self, text: &Text) -> Option<String> {
        let oldest = say!(text, *self.0.front()?);
        Some(match self.0.len() - 1 {
            0 => oldest,
            count => format!("{oldest}\n{}", say!(text, Message::TroubleMore, count = count)),
        })
    }

    pub fn dismiss(&mut self) {
        self.0.pop_front();
    }
}

impl FromIterator<Trouble> for Troubles {
    fn from_iter<I: IntoIterator<Item = Trouble>>(all: I) -> Troubles {
        let mut troubles = Troubles::default();
        all.into_iter().for_each(|trouble| troubles.note(trouble));
        troubles
    }
}
