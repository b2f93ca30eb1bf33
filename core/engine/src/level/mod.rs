//! The five levels, and every strength between. The weak ones err as people do: they look a short way ahead, and some turns
//! never occur to them.

mod shortlist;
mod skill;
mod strength;

use millstone_rules::{Game, Position};
use serde::{Deserialize, Serialize};
use skill::{Skill, shuffled_turns};
pub use strength::{Matcher, Strength};

use crate::search::SearchOptions;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// For a first game. In Morris, any legal turn at random.
    Easy,
    /// Sees a capture coming. In Morris it closes a mill, or else blocks one, whenever it can.
    Medium,
    /// Looks a few turns ahead.
    Hard,
    /// Looks further, and overlooks nothing.
    Expert,
    /// Full strength, with perfect small endings.
    Master,
}

impl Level {
    /// From the weakest to the strongest.
    pub const ALL: [Level; 5] =
        [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Master];

    /// What this level searches in `game`, which is not over, and for how many nodes.
    pub(crate) fn search_options(self, game: &Game, seed: u64) -> (SearchOptions, u64) {
        let (position, (mut turns, mut dice)) = (game.position(), shuffled_turns(game, seed));
        match (game.rules().morris_board(), self) {
            (Some(_), Level::Easy) => turns.truncate(1),
            (Some(_), Level::Medium) => shortlist::close_or_block(position, &mut turns),
            _ => {}
        }
        self.skill(position).in_position(position).search_options(game, turns, &mut dice)
    }

    fn skill(self, position: &Position) -> Skill {
        match (position.rules().morris_board(), self) {
            (None, Level::Easy) => Skill::casual(1, 10, 300),
            (None, Level::Medium) => Skill::casual(2, 40, 80),
            (None, Level::Hard) => Skill::casual(3, 80, 25),
            (Some(_), Level::Easy | Level::Medium) => Skill::casual(1, 30, 10),
            (Some(_), Level::Hard) => Skill::casual(2, 85, 40),
            (_, Level::Expert) => Skill::casual(5, 100, 10),
            (_, Level::Master) => Skill::FULL,
        }
    }
}
