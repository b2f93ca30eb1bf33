use serde::{Deserialize, Serialize};

use crate::{BoardView, Command, Tile};

/// Where the app opens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct HomeScreen {
    /// The app's name.
    pub title: String,
    /// The line under it.
    pub tagline: String,
    /// The button for the settings.
    pub preferences: Command,
    /// One for each unfinished game or study, and one for all that is due. They come first.
    pub unfinished: Vec<Tile>,
    /// The two games.
    pub games: Vec<GameCard>,
    /// Everything else: studies, online rooms, history, records.
    pub tiles: Vec<Tile>,
}

/// An invitation to one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct GameCard {
    /// The game's name.
    pub title: String,
    /// What it is, in a sentence.
    pub blurb: String,
    /// A picture of it.
    pub board: BoardView,
    /// Play it, and learn it.
    pub commands: Vec<Command>,
}
