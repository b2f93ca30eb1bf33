use millstone_rules::{Position, Rules};
use serde::{Deserialize, Serialize};

use super::{
    manuscript::{Kind, Manuscript},
    match_state::Match,
};

/// One thing in the history.
#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged, expecting = "a match, a record or an analysis")]
pub enum Entry {
    Manuscript(Box<Manuscript>),
    Match(Box<Match>),
}

impl Entry {
    pub fn as_match(&self) -> Option<&Match> {
        match self {
            Entry::Match(state) => Some(state),
            Entry::Manuscript(_) => None,
        }
    }

    pub fn rules(&self) -> Rules {
        match self {
            Entry::Match(state) => state.setup.rules,
            Entry::Manuscript(manuscript) => manuscript.rules,
        }
    }

    /// Its final board.
    pub fn end(&self) -> Option<Position> {
        match self {
            Entry::Match(state) => Some(*state.game().position()),
            Entry::Manuscript(manuscript) => manuscript.end(),
        }
    }

    /// Whether all of it reads. A match was replayed as it was read.
    pub fn is_sound(&self) -> bool {
        match self {
            Entry::Match(_) => true,
            Entry::Manuscript(manuscript) => manuscript.is_sound(),
        }
    }

    /// Whether it can have no later state.
    pub fn is_final(&self) -> bool {
        match self {
            Entry::Match(state) => state.outcome().is_some(),
            Entry::Manuscript(manuscript) => manuscript.kind != Kind::Analysis,
        }
    }

    /// Whether this is `earlier`, as it was or taken further.
    pub fn continues(&self, earlier: &Entry) -> bool {
        match (self, earlier) {
            (Entry::Match(later), Entry::Match(earlier)) => later.continues(earlier),
            (Entry::Manuscript(later), Entry::Manuscript(earlier)) => later.continues(earlier),
            _ => false,
        }
    }
}

impl From<Match> for Entry {
    fn from(state: Match) -> Entry {
        Entry::Match(Box::new(state))
    }
}

impl From<Manuscript> for Entry {
    fn from(manuscript: Manuscript) -> Entry {
        Entry::Manuscript(Box::new(manuscript))
    }
}
