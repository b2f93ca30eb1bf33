use serde::{Deserialize, Serialize};

use crate::setup::{ByGame, Setup};

/// The settings, and the choices that the app remembers.
#[derive(Clone, Serialize, Deserialize)]
pub struct Preferences {
    pub sounds: bool,
    pub haptics: bool,
    pub full_screen: bool,
    /// The latest set-up of each game.
    pub setups: ByGame<Setup>,
    /// Whether the player has finished or skipped each game's lesson, or has played the game.
    pub introduced: ByGame<bool>,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            sounds: true,
            haptics: true,
            full_screen: false,
            setups: ByGame::from_fn(Setup::first_time),
            introduced: ByGame::from_fn(|_| false),
        }
    }
}
