//! What a position is worth without looking ahead: the stones, corrected by a network.
//!
//! A network adds up one row of weights for the pattern in each of its windows on the board, drops
//! the negative sums, and weighs the rest as the stage of the game says. A small one does so at
//! once, and a large one through a second layer. It is all integers, so every processor gives the
//! same answer.

mod inputs;
mod large;
mod layers;
mod layout;
mod patch;
mod patterns;
mod shipped;
mod sight;
mod small;
mod vectors;
pub mod windows;

pub use inputs::Inputs;
pub use large::LargeNetwork;
#[cfg(feature = "lab")]
pub use large::{DARA_WIDTH, MORRIS_WIDTH, UNITS};
#[cfg(feature = "lab")]
pub use layers::CEILING;
pub use layers::{FINE, Layers};
pub use layout::Layout;
use millstone_rules::Position;
#[cfg(feature = "lab")]
pub use patch::make_patch;
pub use patterns::Patterns;
pub use sight::{Sight, parity};
pub use small::{Network, WIDTH};

use crate::score::MAX_ESTIMATE;

/// A weight of `w` in a row is stored as the byte `UNIT + UNIT * w`.
pub const UNIT: i32 = 128;
/// What a stone is worth before a network has its say.
pub const STONE: i32 = 100;
/// The lead at which the odds of winning are e to one.
pub const POINTS_PER_LOGIT: i32 = 64;

/// The network that one search goes by.
#[derive(Clone, Copy)]
pub enum Evaluator<'a> {
    Small(&'a Network),
    Large(&'a LargeNetwork),
}

impl Evaluator<'_> {
    /// The worth of `position` to the side to move, in points.
    #[inline]
    pub fn evaluate(self, position: &Position) -> i32 {
        match self {
            Evaluator::Small(network) => network.evaluate(position),
            Evaluator::Large(network) => network.evaluate(position),
        }
    }
}

/// A `lead` in stones, corrected by an `output` of which `logit` make one logit.
#[inline(always)]
fn points(lead: i32, output: i32, logit: i32) -> i32 {
    (STONE * lead + output / (logit / POINTS_PER_LOGIT)).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
}
