//! A finger or a mouse on the board. Places are fractions of the board's width.

use serde::{Deserialize, Serialize};

use crate::{Action, Spot};

/// What a finger or a mouse has just done.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the fields are described with their case")]
pub enum PointerStep {
    /// It went down at `spot`, or moved there while down.
    Down { spot: Spot },
    /// It came up at `spot`, or the system took the touch away if there is none.
    Up { spot: Option<Spot> },
    /// It moved to `spot` without being down, or left the board if there is none.
    Hover { spot: Option<Spot> },
}

/// Where its steps have led. A shell starts with an empty one, and hands each back with the next step.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct PointerTrack {
    /// What to send for the latest step.
    #[uniffi(default = None)]
    pub action: Option<Action>,
    /// Where it is, once it has travelled far enough to be carrying a stone.
    #[uniffi(default = None)]
    pub carrying: Option<Spot>,
    /// Where it went down, until it comes up.
    #[uniffi(default = None)]
    pub start: Option<Spot>,
    /// The point under it while it is down.
    #[uniffi(default = None)]
    pub pressing: Option<i32>,
    /// The point that it last hovered over.
    #[uniffi(default = None)]
    pub hovering: Option<i32>,
}
