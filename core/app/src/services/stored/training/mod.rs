//! What the player's training has found out, and what it has in store for them.

mod deck;
mod exercise;
mod run;
mod tries;

use deck::Deck;
pub use deck::Subject;
pub use exercise::Exercise;
use millstone_engine::Matcher;
pub use run::Run;
use serde::{Deserialize, Serialize};
pub use tries::{Grade, Tries};

use super::{
    by_game::{ByGame, GAMES},
    match_state::Match,
};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Training {
    pub tries: Tries,
    pub deck: Deck,
    /// Finished games that have yet to be searched for mistakes, the oldest first.
    pub unsifted: Vec<Match>,
    pub matchers: ByGame<Matcher>,
    pub runs: ByGame<Run>,
    /// How many ideas of each course in how to play well have been worked through.
    pub ideas_learnt: ByGame<usize>,
    /// A game is noted before it moves to the history. After a crash between the two it comes again.
    latest_game: Option<u64>,
}

impl Training {
    /// Learns from a finished game in which the player had a side. Returns whether that was news.
    pub fn note_game(&mut self, state: &Match) -> bool {
        let Some(result) = state.result() else {
            return false;
        };
        let fingerprint = state.game().positions().iter().map(|position| position.digest());
        let fingerprint = fingerprint.fold(state.seed, |hash, next| hash.rotate_left(5) ^ next);
        if self.latest_game.replace(fingerprint) == Some(fingerprint) {
            return false;
        }
        if state.setup.strength.is_some() && state.setup.computer().is_some() {
            let matcher = &mut self.matchers[state.setup.game()];
            *matcher = matcher.after(result);
        }
        self.unsifted.push(state.clone());
        true
    }

    /// Whether it holds nothing that a backup should keep.
    pub fn is_blank(&self) -> bool {
        let mut blank = Training::default();
        !blank.merge(self.clone())
    }

    /// Takes whatever `other` adds, and returns whether there was anything.
    pub fn merge(&mut self, other: Training) -> bool {
        let mut gains = self.tries.merge(other.tries) | self.deck.merge(other.deck);
        for theirs in other.unsifted {
            if self.unsifted.iter().all(|ours| ours.identity() != theirs.identity()) {
                self.unsifted.push(theirs);
                gains = true;
            }
        }
        for game in GAMES {
            if other.matchers[game].games() > self.matchers[game].games() {
                (self.matchers[game], gains) = (other.matchers[game], true);
            }
            if other.ideas_learnt[game] > self.ideas_learnt[game] {
                (self.ideas_learnt[game], gains) = (other.ideas_learnt[game], true);
            }
            gains |= self.runs[game].merge(&other.runs[game]);
        }
        gains
    }
}
