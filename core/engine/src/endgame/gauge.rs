//! A network's guess at how long a win will take, which the large tables do not say. It learns from
//! decided positions alone, so none of its weights go on telling them from draws.

use fearless_simd::{Level, Simd, dispatch};
use millstone_rules::{Points, Position, Side};

use super::{
    guess::{GUESSER_UNITS, GUESSER_WIDTH, GuessSight},
    table_key,
};
use crate::evaluation::{FINE, Inputs, Layers, UNIT};

/// What a win of a middling length is worth, in points,
const MIDDLING: i32 = 400;
/// how much less for each unit of the output,
const SLOPE: i32 = 80;
/// and the least that any is.
const SLOWEST: i32 = 50;

/// What the network sees: as the guesser does, but from the winner's side.
#[derive(Debug, Default)]
pub struct GaugeSight(GuessSight);

/// The network. It has the guesser's shape, and its output grows with the distance.
#[derive(Debug)]
pub struct Gauge {
    sight: GaugeSight,
    layers: Layers<GUESSER_WIDTH, GUESSER_UNITS>,
    vectors: Level,
}

impl GaugeSight {
    /// One for each number of kukris that the loser has, with either side to move.
    pub const STAGES: usize = 5 * 2;

    /// How many rows of weights the network has.
    pub fn rows(&self) -> usize {
        self.0.rows() + GaugeSight::STAGES
    }

    /// The rows that a position selects.
    #[inline(always)]
    pub fn inputs(&self, winner: Points, loser: Points, is_winners_turn: bool) -> Inputs {
        let mut inputs = self.0.inputs(table_key(winner, loser));
        inputs.stage = 2 * (loser.len() as usize - 3) + usize::from(is_winners_turn);
        inputs.push(self.0.rows() + inputs.stage);
        inputs
    }
}

impl Gauge {
    /// Takes the network off the front of `bytes`, if there are enough.
    pub fn read(bytes: &mut &'static [u8]) -> Option<Gauge> {
        let sight = GaugeSight::default();
        let layers = Layers::read(bytes, sight.rows(), GaugeSight::STAGES)?;
        Some(Gauge { sight, layers, vectors: Level::new() })
    }

    /// The worth to the side to move of a position that the large tables give to `winner`.
    pub fn evaluate(&self, position: &Position, winner: Side) -> i32 {
        let output = dispatch!(self.vectors, simd => self.output(simd, position, winner));
        let points = (MIDDLING - output / (UNIT * FINE / SLOPE)).clamp(SLOWEST, 2 * MIDDLING);
        if position.mover() == winner { points } else { -points }
    }

    #[inline(always)]
    fn output<S: Simd>(&self, simd: S, position: &Position, winner: Side) -> i32 {
        let [ahead, behind] = [winner, !winner].map(|side| position.stones(side));
        self.layers.output(simd, &self.sight.inputs(ahead, behind, position.mover() == winner))
    }
}
