//! What is chosen in the settings.

use serde::{Deserialize, Serialize};

/// A setting that is remembered across launches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum Preference {
    /// Whether cues include sounds.
    Sounds,
    /// Whether cues include haptics.
    Haptics,
    /// Whether the system's bars are hidden.
    FullScreen,
    /// Whether boards have letters and numbers in their margins.
    Coordinates,
    /// Whether a turn waits to be confirmed.
    ConfirmTurns,
}

/// Light or dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum ColourScheme {
    /// Whichever the system has.
    #[default]
    System,
    /// Light.
    Light,
    /// Dark.
    Dark,
}

/// What all boards are made of. Each has a [`BoardStyle`](crate::BoardStyle) for either game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum BoardLook {
    /// Carved and inlaid wood.
    #[default]
    Wood,
    /// Sand, with pebbles and seeds.
    Sand,
    /// Flat shapes with strong outlines.
    Flat,
}
