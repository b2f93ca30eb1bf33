use serde::{Deserialize, Serialize};

use crate::{Action, BoardStyle, Command, Field, Miniature, Mood};

/// One page of the finished games, newest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct HistoryScreen {
    /// Its title.
    pub title: String,
    /// What to say while there is no game.
    pub empty: Option<String>,
    /// The games.
    pub rows: Vec<HistoryRow>,
    /// The buttons for newer and older games, when there are several pages.
    pub paging: Vec<Command>,
    /// The choices that narrow the list. They come first.
    #[uniffi(default = [])]
    pub filters: Vec<Field>,
}

/// A finished game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct HistoryRow {
    /// The same for as long as the game is kept.
    pub id: i64,
    /// Which game it was, for its emblem.
    pub style: BoardStyle,
    /// How it went for the player.
    pub mood: Mood,
    /// Who won.
    pub title: String,
    /// The game, the opponent, the length and the date.
    pub detail: String,
    /// What opens its review.
    pub action: Action,
    /// The button that deletes it.
    pub delete: Command,
    /// The button that plays on, if the game is unfinished.
    #[uniffi(default = None)]
    pub resume: Option<Command>,
    /// Its final board, in place of the emblem.
    #[uniffi(default = None)]
    pub board: Option<Miniature>,
}
