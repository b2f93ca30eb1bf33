//! The small networks, which every engine has for every game.

use std::borrow::Cow;

use fearless_simd::{Level, Simd, dispatch};
use millstone_rules::Position;

use super::{Layout, UNIT, points, vectors};

/// How many weights a row holds.
pub const WIDTH: usize = 32;

/// The evaluation of one board, or of one named game.
#[derive(Clone, Debug)]
pub struct Network {
    layout: Layout,
    rows: Cow<'static, [[u8; WIDTH]]>,
    vectors: Level,
}

impl Network {
    /// A network with these weights, unless they are too many or too few for `layout`.
    pub fn new(layout: Layout, rows: Cow<'static, [[u8; WIDTH]]>) -> Option<Network> {
        (rows.len() == layout.rows()).then(|| Network { layout, rows, vectors: Level::new() })
    }

    /// The worth of `position` to the side to move, in points.
    pub fn evaluate(&self, position: &Position) -> i32 {
        dispatch!(self.vectors, simd => self.evaluate_with(simd, position))
    }

    #[inline(always)]
    fn evaluate_with<S: Simd>(&self, simd: S, position: &Position) -> i32 {
        let inputs = self.layout.inputs(position);
        let sums = vectors::add_rows(simd, &self.rows, inputs.rows(), i16::MAX);
        points(inputs.lead, vectors::weigh(simd, &sums, &self.rows[inputs.stage]), UNIT * UNIT)
    }
}
