use serde::{Deserialize, Serialize};

use crate::{BoardView, Command, Field, Tile};

/// Where the app opens.
///
/// Our shells draw its `places`. One that has no such bar finds every way on in the other fields.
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
    /// The top-level places, of which one is shown.
    #[uniffi(default = [])]
    pub places: Vec<PlaceView>,
}

/// One of home's places.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct PlaceView {
    /// Its entry in the bar of places.
    pub tab: Command,
    /// Whether it is the shown one.
    pub shown: bool,
    /// Its title.
    pub title: String,
    /// The line under that.
    pub tagline: String,
    /// What waits for the player here. It comes first, and puts a dot on the tab.
    pub waiting: Vec<Tile>,
    /// Whether the games' cards come next.
    pub has_games: bool,
    /// The rest.
    pub fields: Vec<Field>,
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
    /// Set it up, and learn it. `lead` and `setup` take their place where they are drawn.
    pub commands: Vec<Command>,
    /// Its other name, or its home.
    #[uniffi(default = "")]
    pub subtitle: String,
    /// The one tap to the board: continue, start with the last set-up, or for a newcomer learn.
    #[uniffi(default = None)]
    pub lead: Option<Tile>,
    /// The button beside that, which opens the set-up.
    #[uniffi(default = None)]
    pub setup: Option<Command>,
}
