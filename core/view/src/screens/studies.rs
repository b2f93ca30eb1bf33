use serde::{Deserialize, Serialize};

use crate::{Action, Command, Field, Progress, Tile};

/// All the studies, with their locks and stars.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct StudiesScreen {
    /// Its title.
    pub title: String,
    /// The study of the day.
    pub daily: Tile,
    /// The course, then the other packs.
    pub packs: Vec<PackView>,
    /// The ways into the library. They come first.
    #[uniffi(default = [])]
    pub fields: Vec<Field>,
}

/// Studies that are played in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct PackView {
    /// Its name.
    pub title: String,
    /// What it holds, in a sentence.
    pub blurb: String,
    /// How many are solved.
    pub progress: Progress,
    /// The next study to solve, while there is one.
    pub next: Option<Tile>,
    /// Its studies, small enough for a grid: all of them, or one page of a long pack.
    pub studies: Vec<StudyRow>,
    /// The buttons for earlier and later studies, when there are several pages.
    #[uniffi(default = [])]
    pub paging: Vec<Command>,
}

/// One study in its pack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct StudyRow {
    /// Its number, as shown.
    pub number: String,
    /// The best result, from 0 (unsolved) to 3.
    pub stars: i32,
    /// Whether it is still locked, and so cannot be pressed.
    pub locked: bool,
    /// Its number, title, length and result, for a screen reader.
    pub label: String,
    /// What opens it.
    pub action: Action,
}
