//! The files of the saves, and what each holds.

use millstone_view::GameKind;
use serde::{Deserialize, Serialize};

use super::place::Place;
use crate::services::stored::{
    Attempts, Manuscript, Match, OnlineChoices, Preferences, Progress, Seats, Slot, Training,
};

/// The folder of earlier games and analyses.
pub const HISTORY: &str = "history";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum File {
    Preferences,
    Progress,
    Attempts,
    Online,
    Seats,
    HostedRoom,
    Match(Slot),
    Analysis,
    /// Which turn of the analysis is shown.
    Place,
    /// An entry of the history. A later one has a higher number.
    Archived(i64),
    Training,
}

impl File {
    pub fn name(self) -> String {
        let stem = match self {
            File::Preferences => "preferences",
            File::Progress => "progress",
            File::Attempts => "attempts",
            File::Training => "training",
            File::Online => "online",
            File::Seats => "seats",
            File::HostedRoom => "hosted-room",
            File::Match(Slot::Game(GameKind::Dara)) => "match-dara",
            File::Match(Slot::Game(GameKind::Morris)) => "match-morris",
            File::Match(Slot::Tryout) => "tryout",
            File::Analysis => "analysis",
            File::Place => "analysis-place",
            File::Archived(id) => &format!("{HISTORY}/{id}"),
        };
        format!("{stem}.json")
    }
}

/// What a change is made to.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    File(File),
    History,
}

/// The whole content of a file that is written again and again.
#[derive(Serialize, Deserialize)]
pub enum Document {
    Preferences(Preferences),
    Progress(Progress),
    Attempts(Attempts),
    Online(OnlineChoices),
    Seats(Box<Seats>),
    Match(Slot, Box<Match>),
    Analysis(Box<Manuscript>),
    Place(Place),
    Training(Box<Training>),
}

impl Document {
    pub fn file(&self) -> File {
        match self {
            Document::Preferences(_) => File::Preferences,
            Document::Progress(_) => File::Progress,
            Document::Attempts(_) => File::Attempts,
            Document::Online(_) => File::Online,
            Document::Seats(_) => File::Seats,
            Document::Match(slot, _) => File::Match(*slot),
            Document::Analysis(_) => File::Analysis,
            Document::Place(_) => File::Place,
            Document::Training(_) => File::Training,
        }
    }
}
