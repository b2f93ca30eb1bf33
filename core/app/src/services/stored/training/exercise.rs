use millstone_rules::{Game, Turn};
use serde::{Deserialize, Serialize};

use crate::services::stored::in_notation;

/// A position from one of the player's games, with the mistake that they made in it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Exercise(#[serde(with = "in_notation")] Game);

impl Exercise {
    /// The turn at `index`. What came before it is forgotten, and so is any count towards a draw.
    pub fn at(game: &Game, index: usize) -> Option<Exercise> {
        let mut excerpt = Game::from(game.positions().get(index)?.with_quiet_reset());
        excerpt.play(*game.turns().get(index)?).ok()?;
        Some(Exercise(excerpt))
    }

    /// A game of one turn, the mistake.
    pub fn game(&self) -> &Game {
        &self.0
    }

    pub fn mistake(&self) -> Option<Turn> {
        self.0.turns().first().copied()
    }
}
