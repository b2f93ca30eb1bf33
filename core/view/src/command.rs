use serde::{Deserialize, Serialize};

use crate::Action;

/// A button.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Command {
    /// Its text, or what a screen reader says where only its glyph is drawn.
    pub label: String,
    /// Its picture.
    pub glyph: Glyph,
    /// How much it stands out.
    pub emphasis: Emphasis,
    /// Whether it can be pressed.
    pub enabled: bool,
    /// What it sends.
    pub action: Action,
}

/// How much a button stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum Emphasis {
    /// Like any other.
    Normal,
    /// The likely next step.
    Primary,
    /// It gives something up.
    Destructive,
}

/// A large button with a second line of text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Tile {
    /// Its first line, glyph and action.
    pub command: Command,
    /// Its second line.
    pub detail: String,
}

/// How far something has got.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Progress {
    /// From 0 to 1.
    pub fraction: f32,
    /// The same in words.
    pub text: String,
}

/// A small picture, which each shell draws in its platform's manner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each is named after what it stands for")]
pub enum Glyph {
    Play,
    Pause,
    Undo,
    Hint,
    Pass,
    Check,
    Close,
    Restart,
    Add,
    Remove,
    Resign,
    Draw,
    Help,
    Rules,
    Review,
    Copy,
    Paste,
    Share,
    Delete,
    First,
    Previous,
    Next,
    Last,
    Learn,
    Study,
    Calendar,
    History,
    Online,
    Offline,
    Gear,
    Back,
    More,
    Analysis,
    Edit,
    Comment,
    Promote,
    File,
    Person,
}
