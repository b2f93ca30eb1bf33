use millstone_engine::Level;
use millstone_view::GameKind;
use serde::{Deserialize, Serialize};

use crate::services::stored::{Entry, Opponent};

/// How the player has done against the computer, in whole games without the coach.
#[derive(Serialize, Deserialize)]
pub struct Results(Vec<(GameKind, Option<Level>, i8)>);

impl Results {
    pub(super) fn among(entries: impl Iterator<Item = (i64, Entry)>) -> Results {
        let result = |(_, entry): (i64, Entry)| {
            let state = entry.as_match().filter(|it| it.setup.opponent == Opponent::Computer)?;
            let level = state.setup.strength.is_none().then_some(state.setup.level);
            Some((state.setup.game(), level, state.result()? as i8))
        };
        Results(entries.filter_map(result).collect())
    }

    /// The games won, drawn and lost against a `level`, or without one against Match me.
    pub fn against(&self, game: GameKind, level: Option<Level>) -> [usize; 3] {
        [1, 0, -1].map(|result| self.0.iter().filter(|&&it| it == (game, level, result)).count())
    }
}
