//! Which version of the format a save needs. Each is marked with the lowest, so that an earlier
//! release reads all that it can, and takes the rest for newer and not for damaged.

use millstone_room::HostedRoom;
use millstone_rules::Rules;

use super::place::Place;
use crate::services::stored::{
    Attempts, Entry, GAMES, Manuscript, Match, OnlineChoices, Preferences, Progress, Seats, Setup,
    Training,
};

/// Matches of Dara and Morris.
pub const FIRST: u32 = 1;
/// Named games, pasted records, analyses and the tryout.
pub const SECOND: u32 = 2;
/// Training, and matches against Match me.
pub const THIRD: u32 = 3;
/// The highest that this release reads.
pub const NEWEST: u32 = THIRD;

pub trait Versioned {
    fn version(&self) -> u32 {
        FIRST
    }
}

impl Versioned for Progress {}

impl Versioned for Attempts {}

impl Versioned for Rules {
    fn version(&self) -> u32 {
        if matches!(self, Rules::Dara | Rules::Morris(_)) { FIRST } else { SECOND }
    }
}

impl Versioned for Setup {
    fn version(&self) -> u32 {
        if self.strength.is_some() { THIRD } else { self.rules.version() }
    }
}

impl Versioned for Training {
    fn version(&self) -> u32 {
        THIRD
    }
}

impl Versioned for Preferences {
    fn version(&self) -> u32 {
        GAMES.into_iter().map(|game| self.setups[game].version()).fold(FIRST, u32::max)
    }
}

impl Versioned for OnlineChoices {
    fn version(&self) -> u32 {
        self.setup.rules.version()
    }
}

impl Versioned for Seats {
    fn version(&self) -> u32 {
        self.held.as_ref().map_or(FIRST, |seat| seat.room.rules.version())
    }
}

impl Versioned for HostedRoom {
    fn version(&self) -> u32 {
        self.room.rules().version()
    }
}

impl Versioned for Match {
    fn version(&self) -> u32 {
        self.setup.version()
    }
}

impl Versioned for Manuscript {
    fn version(&self) -> u32 {
        SECOND
    }
}

impl Versioned for Place {
    fn version(&self) -> u32 {
        SECOND
    }
}

impl Versioned for Entry {
    fn version(&self) -> u32 {
        match self {
            Entry::Match(state) => state.version(),
            Entry::Manuscript(manuscript) => manuscript.version(),
        }
    }
}
