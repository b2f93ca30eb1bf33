use std::ops::{Index, IndexMut};

use millstone_rules::Rules;
use millstone_view::GameKind;
use serde::{Deserialize, Serialize};

pub const GAMES: [GameKind; 2] = [GameKind::Dara, GameKind::Morris];

/// A named game counts as the main game whose board it shares.
pub const fn game_of(rules: Rules) -> GameKind {
    match rules.morris_board() {
        None => GameKind::Dara,
        Some(_) => GameKind::Morris,
    }
}

pub const fn standard_rules(game: GameKind) -> Rules {
    match game {
        GameKind::Dara => Rules::Dara,
        GameKind::Morris => Rules::MORRIS,
    }
}

/// One value for each game.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByGame<T> {
    dara: T,
    morris: T,
}

impl<T> ByGame<T> {
    pub fn from_fn(mut value: impl FnMut(GameKind) -> T) -> ByGame<T> {
        ByGame { dara: value(GameKind::Dara), morris: value(GameKind::Morris) }
    }
}

impl<T> Index<GameKind> for ByGame<T> {
    type Output = T;

    fn index(&self, game: GameKind) -> &T {
        match game {
            GameKind::Dara => &self.dara,
            GameKind::Morris => &self.morris,
        }
    }
}

impl<T> IndexMut<GameKind> for ByGame<T> {
    fn index_mut(&mut self, game: GameKind) -> &mut T {
        match game {
            GameKind::Dara => &mut self.dara,
            GameKind::Morris => &mut self.morris,
        }
    }
}
