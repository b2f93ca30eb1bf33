//! What is marked on a board. Each meaning has one mark.

use serde::{Deserialize, Serialize};

/// What a point means for the turn being made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum PointMark {
    /// Nothing.
    Plain,
    /// The selected stone can go here.
    Destination,
    /// The stone under the pointer or the cursor could go here. Fainter than a destination.
    Preview,
    /// The selected stone may not go back here.
    Banned,
    /// Letting go now would put a stone here.
    Landing,
    /// A stone that is not selected may not go back here. Smaller than a ban.
    Barred,
}

/// What a stone means for the turn being made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum StoneMark {
    /// Nothing.
    Resting,
    /// It can move: raised, and glowing gold while nothing else asks for the eye.
    Movable,
    /// It is picked up, or set down as part of a half-made turn.
    Selected,
    /// It can be taken.
    Target,
    /// Letting go now would take it.
    Doomed,
}

/// A turn drawn on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Trace {
    /// Why it is drawn.
    pub kind: TraceKind,
    /// The point that a stone leaves.
    pub origin: Option<i32>,
    /// The points on which stones arrive: two for a pair, otherwise one.
    pub arrivals: Vec<i32>,
    /// The point from which a stone is taken.
    pub capture: Option<i32>,
}

/// Why a turn is drawn. The kinds differ in shape as well as in colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum TraceKind {
    /// It was just played. Its cross is red.
    Latest,
    /// It is a hint, or the better turn in a review.
    Suggested,
    /// The player has queued it.
    Queued,
    /// It is a reply that the coach warns of.
    Feared,
    /// It is the way back that a stone may not take.
    Barred,
}

/// A line of three that is lit up, or a single point.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Highlight {
    /// Why.
    pub kind: HighlightKind,
    /// Its points, from one end to the other.
    pub points: Vec<i32>,
}

/// Why something is lit up. The kinds differ in shape as well as in colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum HighlightKind {
    /// It captures, or has just done so.
    Capturing,
    /// It is a line of the player's that the coach speaks of.
    OwnLine,
    /// The opponent threatens it.
    Threat,
}

/// The marks that Help explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each is named after the mark that it shows")]
pub enum SampledMark {
    Movable,
    Selected,
    Latest,
    Capturing,
    Target,
    Banned,
    Suggested,
    Spotlit,
    OwnLine,
    Threat,
    Queued,
}
