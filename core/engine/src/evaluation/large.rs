//! The large networks, for Dara and for standard Morris.

use fearless_simd::{Level, Simd, dispatch};
use millstone_rules::{Position, Rules};

use super::{FINE, Layers, Sight, UNIT, points};

/// How many sums Dara's has. With twice the windows of Morris's, it would be too slow with more.
pub const DARA_WIDTH: usize = 32;
/// How many that of Morris has.
pub const MORRIS_WIDTH: usize = 64;
/// How many units either has in its second layer.
pub const UNITS: usize = 16;

/// The evaluation of Dara, or of standard Morris, at full strength.
#[derive(Debug)]
pub struct LargeNetwork {
    sight: Sight,
    layers: Width,
    vectors: Level,
}

#[derive(Debug)]
enum Width {
    Dara(Layers<DARA_WIDTH, UNITS>),
    Morris(Layers<MORRIS_WIDTH, UNITS>),
}

impl LargeNetwork {
    /// Takes the network for `rules` off the front of `bytes`, if there are enough.
    pub fn read(rules: Rules, bytes: &mut &'static [u8]) -> Option<LargeNetwork> {
        let sight = Sight::of(rules);
        let layers = match rules.morris_board().is_none() {
            true => Width::Dara(Layers::read(bytes, sight.rows(), sight.stages())?),
            false => Width::Morris(Layers::read(bytes, sight.rows(), sight.stages())?),
        };
        Some(LargeNetwork { sight, layers, vectors: Level::new() })
    }

    /// The worth of `position` to the side to move, in points.
    pub fn evaluate(&self, position: &Position) -> i32 {
        dispatch!(self.vectors, simd => self.evaluate_with(simd, position))
    }

    #[inline(always)]
    fn evaluate_with<S: Simd>(&self, simd: S, position: &Position) -> i32 {
        let inputs = self.sight.inputs(position);
        let output = match &self.layers {
            Width::Dara(layers) => layers.output(simd, &inputs),
            Width::Morris(layers) => layers.output(simd, &inputs),
        };
        points(inputs.lead, output, UNIT * FINE)
    }
}
