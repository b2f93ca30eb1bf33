use millstone_room::Name;
use millstone_view::{BoardLook, ColourScheme};
use serde::{Deserialize, Serialize};

use super::{by_game::ByGame, setup::Setup};

/// The settings, and the choices that the app remembers.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    pub sounds: bool,
    pub haptics: bool,
    pub full_screen: bool,
    /// The latest set-up of each game.
    pub setups: ByGame<Setup>,
    /// Whether the player has finished or skipped each game's lesson, or has played the game.
    pub introduced: ByGame<bool>,
    /// The player's name as it is typed, which may be no [`Name`].
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub typed_name: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub confirm_turns: bool,
    #[serde(default, skip_serializing_if = "Display::is_usual")]
    pub display: Display,
}

/// The settings that change every screen.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Display {
    pub scheme: ColourScheme,
    pub look: BoardLook,
    pub hides_coordinates: bool,
    /// A tag. With none, or one that this release lacks, the system decides.
    pub language: Option<String>,
}

impl Display {
    fn is_usual(&self) -> bool {
        *self == Display::default()
    }
}

impl Preferences {
    pub fn name(&self) -> Option<Name> {
        self.typed_name.parse().ok()
    }

    /// Takes the `other` settings. A game that was introduced stays so, and a name is not lost.
    /// Returns whether any differed.
    pub fn adopt(&mut self, other: Preferences) -> bool {
        self.introduced = ByGame::from_fn(|game| self.introduced[game] || other.introduced[game]);
        let typed_name = if other.name().is_some() { &other } else { &*self }.typed_name.clone();
        let adopted = Preferences { introduced: self.introduced.clone(), typed_name, ..other };
        let differs = adopted != *self;
        *self = adopted;
        differs
    }
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            sounds: true,
            haptics: true,
            full_screen: false,
            setups: ByGame::from_fn(Setup::first_time),
            introduced: ByGame::from_fn(|_| false),
            typed_name: String::new(),
            confirm_turns: false,
            display: Display::default(),
        }
    }
}
