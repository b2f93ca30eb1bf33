//! A network with a second layer, whose rows are read where they lie.

use fearless_simd::Simd;

use super::{Inputs, UNIT, vectors};

/// A weight of `w` above the first layer is stored as `w * FINE`.
pub const FINE: i32 = 1024;
/// No sum of rows counts for more than this.
pub const CEILING: i32 = 4;

/// `WIDTH` sums of rows feed `UNITS` units, and those one output. Each stage has its own units.
///
/// Its bytes are the rows, then for each stage a [`Head`] in 16-bit numbers, the low byte first.
#[derive(Debug)]
pub struct Layers<const WIDTH: usize, const UNITS: usize> {
    rows: &'static [[u8; WIDTH]],
    heads: Vec<Head<UNITS>>,
}

#[derive(Debug)]
struct Head<const UNITS: usize> {
    weights: Vec<[[i16; 2]; UNITS]>,
    biases: [i32; UNITS],
    outputs: [i32; UNITS],
}

impl<const WIDTH: usize, const UNITS: usize> Layers<WIDTH, UNITS> {
    const HEAD_BYTES: usize = 2 * (WIDTH + 2) * UNITS;

    /// Takes a network of this shape off the front of `bytes`, if there are enough.
    pub fn read(bytes: &mut &'static [u8], rows: usize, stages: usize) -> Option<Self> {
        let rows = bytes.split_off(..rows * WIDTH)?.as_chunks().0;
        let heads = bytes.split_off(..stages * Self::HEAD_BYTES)?.chunks(Self::HEAD_BYTES);
        let head = |bytes: &[u8]| {
            let mut numbers = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
            let mut next = || numbers.next().unwrap_or_default();
            Head {
                weights: (0..WIDTH / 2).map(|_| [(); UNITS].map(|()| [next(), next()])).collect(),
                biases: [(); UNITS].map(|()| i32::from(next()) * UNIT),
                outputs: [(); UNITS].map(|()| next().into()),
            }
        };
        Some(Layers { rows, heads: heads.map(head).collect() })
    }

    /// The output for `inputs`, times `UNIT * FINE`.
    #[inline(always)]
    pub fn output<S: Simd>(&self, simd: S, inputs: &Inputs) -> i32 {
        let sums = vectors::add_rows(simd, self.rows, inputs.rows(), (CEILING * UNIT) as i16);
        let head = &self.heads[inputs.stage];
        let mut units = head.biases;
        vectors::mix(simd, &sums, &head.weights, &mut units);
        let mut output = 0i32;
        for (unit, weight) in units.into_iter().zip(head.outputs) {
            // It never wraps, but an overflow check would keep test builds from vectorising.
            output = output.wrapping_add((unit.max(0) >> FINE.ilog2()).wrapping_mul(weight));
        }
        output
    }
}
