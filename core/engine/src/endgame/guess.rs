//! A network's guess at whether the side to move has lost. The large tables store where it is
//! wrong, so any change to a guess means packing them again.

use fearless_simd::{Level, Simd, dispatch};
use millstone_rules::{Board, Points, Rules};

use crate::evaluation::{FINE, Inputs, Layers, Patterns, UNIT, parity, windows};

/// How many sums the network has,
pub const GUESSER_WIDTH: usize = 128;
/// and how many units in its second layer.
pub const GUESSER_UNITS: usize = 32;

/// A side has from three to seven kukris.
const COUNTS: usize = 5;
const SIZES: usize = COUNTS * COUNTS;
/// For one side: from none to this many slides, or more.
const SLIDES: usize = 16;
/// For one side: from none to this many points on which it can close a mill, or more.
const THREATS: usize = 3;

/// What the network sees of a position.
#[derive(Debug)]
pub struct GuessSight {
    board: &'static Board,
    patterns: Patterns,
}

/// The network.
#[derive(Debug)]
pub struct Guesser {
    sight: GuessSight,
    layers: Layers<GUESSER_WIDTH, GUESSER_UNITS>,
    vectors: Level,
}

/// What the network makes of one position.
#[derive(Clone, Copy, Debug)]
pub struct Guess {
    /// Whether the side to move seems to have lost.
    pub is_lost: bool,
    /// It is wrong about once in two to this power.
    pub sureness: u8,
}

impl Default for GuessSight {
    fn default() -> GuessSight {
        GuessSight {
            board: Rules::MORRIS.board(),
            patterns: Patterns::new(windows::around_each_point()),
        }
    }
}

impl GuessSight {
    /// The tables that take the most room each have a second layer of their own.
    pub const STAGES: usize = 8;

    /// How many rows of weights the network has.
    pub fn rows(&self) -> usize {
        self.patterns.rows + SIZES * 2 + 2 * COUNTS * SLIDES + SIZES * THREATS * THREATS
    }

    /// The rows that the position with this [key](super::table_key) selects.
    #[inline(always)]
    pub fn inputs(&self, key: u64) -> Inputs {
        let (own, enemy) =
            (Points::from_bits((key >> 24) as u32), Points::from_bits(key as u32 % (1 << 24)));
        let (ours, theirs) = (own.len() as usize - 3, enemy.len() as usize - 3);
        let stage = match (own.len(), enemy.len()) {
            (3, _) | (_, 7) => ours,
            _ if ours < theirs => 5,
            _ if ours == theirs => 6,
            _ => 7,
        };
        let patterns = self.patterns.rows_of(own, enemy, 0);
        let mut inputs = Inputs::new(patterns, self.patterns.windows, stage, 0);
        let (sizes, mut first) = (ours * COUNTS + theirs, self.patterns.rows);
        inputs.push(first + 2 * sizes + parity(own | enemy));
        first += 2 * SIZES;
        let empty = self.board.points() - own - enemy;
        let (own_slides, own_threats) = self.prospects(own, empty);
        let (enemy_slides, enemy_threats) = self.prospects(enemy, empty);
        inputs.push(first + ours * SLIDES + own_slides);
        inputs.push(first + (COUNTS + theirs) * SLIDES + enemy_slides);
        first += 2 * COUNTS * SLIDES;
        inputs.push(first + (sizes * THREATS + own_threats) * THREATS + enemy_threats);
        inputs
    }

    /// How many slides `stones` have, and on how many points a slide closes a mill.
    #[inline(always)]
    fn prospects(&self, stones: Points, empty: Points) -> (usize, usize) {
        let (mut slides, mut threats) = (0, 0);
        for from in stones {
            slides += (self.board.neighbours(from) & empty).len() as usize;
        }
        for gap in self.board.closers(stones) & empty {
            let mut near = (self.board.neighbours(gap) & stones).iter();
            threats +=
                usize::from(near.any(|from| self.board.closers(stones - from).contains(gap)));
        }
        (slides.min(SLIDES - 1), threats.min(THREATS - 1))
    }
}

impl Guesser {
    /// Takes the network off the front of `bytes`, if there are enough.
    pub fn read(bytes: &mut &'static [u8]) -> Option<Guesser> {
        let sight = GuessSight::default();
        let layers = Layers::read(bytes, sight.rows(), GuessSight::STAGES)?;
        Some(Guesser { sight, layers, vectors: Level::new() })
    }

    /// For the position with this [key](super::table_key).
    pub fn guess(&self, key: u64) -> Guess {
        // The output is a natural logarithm of the odds, and this much of it doubles them.
        const DOUBLING: u32 = (UNIT * FINE) as u32 * 693 / 1000;
        let output = dispatch!(self.vectors, simd => self.output(simd, key));
        Guess { is_lost: output > 0, sureness: (output.unsigned_abs() / DOUBLING).min(24) as u8 }
    }

    #[inline(always)]
    fn output<S: Simd>(&self, simd: S, key: u64) -> i32 {
        self.layers.output(simd, &self.sight.inputs(key))
    }
}
