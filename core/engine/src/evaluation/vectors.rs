//! The networks' arithmetic in vector instructions: NEON, SSE or AVX, or WebAssembly's.
//!
//! Nothing here rounds or overflows, so the order of the sums cannot change a result.

use fearless_simd::{i16x16, i32x8, prelude::*, u8x32};

use super::UNIT;

/// Stable Rust cannot size an array by a share of a parameter, so the sums have room for this many.
const WIDEST: usize = 128;
const MOST_UNITS: usize = 32;

/// The sums of those of `rows` that are `chosen`, with each kept between 0 and `most`.
#[inline(always)]
pub fn add_rows<S: Simd, const WIDTH: usize>(
    simd: S,
    rows: &[[u8; WIDTH]],
    chosen: &[u16],
    most: i16,
) -> [i16; WIDTH] {
    let start = i16x16::splat(simd, -(UNIT as i16) * chosen.len() as i16);
    const { assert!(WIDTH <= WIDEST && WIDTH.is_multiple_of(32)) };
    let mut sums = [[start; 2]; WIDEST / 32];
    for &row in chosen {
        for (sums, weights) in sums.iter_mut().zip(rows[usize::from(row)].as_chunks::<32>().0) {
            let (low, high) = u8x32::from_slice(simd, weights).widen();
            sums[0] += low.bitcast::<i16x16<S>>();
            sums[1] += high.bitcast::<i16x16<S>>();
        }
    }
    let mut kept = [0; WIDTH];
    for (kept, sums) in kept.as_chunks_mut::<16>().0.iter_mut().zip(sums.as_flattened()) {
        sums.max(0).min(most).store_slice(kept);
    }
    kept
}

/// Each of `values` times its weight, in all.
#[inline(always)]
pub fn weigh<S: Simd>(simd: S, values: &[i16; 32], weights: &[u8; 32]) -> i32 {
    let (low, high) = u8x32::from_slice(simd, weights).widen();
    let mut total = i32x8::splat(simd, 0);
    for (values, weights) in values.as_chunks::<16>().0.iter().zip([low, high]) {
        let weights = weights.bitcast::<i16x16<S>>() - UNIT as i16;
        total += i16x16::from_slice(simd, values).pairwise_dot_product(weights);
    }
    total.reduce_sum()
}

/// Adds to each of `units` the weighed `values`. For each pair of values, `weights` has each
/// unit's pair of weights.
#[inline(always)]
pub fn mix<S: Simd, const WIDTH: usize, const UNITS: usize>(
    simd: S,
    values: &[i16; WIDTH],
    weights: &[[[i16; 2]; UNITS]],
    units: &mut [i32; UNITS],
) {
    const { assert!(UNITS <= MOST_UNITS && UNITS.is_multiple_of(8)) };
    let mut sums = [i32x8::splat(simd, 0); MOST_UNITS / 8];
    for (&[even, odd], weights) in values.as_chunks().0.iter().zip(&weights[..WIDTH / 2]) {
        let pair = i32::from(even as u16) | i32::from(odd) << 16;
        let pairs = i32x8::splat(simd, pair).bitcast::<i16x16<S>>();
        for (sum, weights) in sums.iter_mut().zip(weights.as_flattened().as_chunks::<16>().0) {
            *sum += pairs.pairwise_dot_product(i16x16::from_slice(simd, weights));
        }
    }
    for (units, sums) in units.as_chunks_mut::<8>().0.iter_mut().zip(sums) {
        (i32x8::from_slice(simd, units) + sums).store_slice(units);
    }
}

#[cfg(test)]
mod tests {
    use std::array;

    use fearless_simd::{Level, dispatch};
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn the_best_instructions_and_the_plainest_both_agree_with_arithmetic() {
        let mut dice = ChaCha8Rng::seed_from_u64(1);
        for level in [Level::new(), Level::baseline()].repeat(50) {
            let rows: Vec<[u8; 32]> = (0..60).map(|_| dice.random()).collect();
            let chosen: Vec<u16> = (0..56).map(|_| dice.random_range(0..60)).collect();
            let signed = |row: u16, lane: usize| i32::from(rows[usize::from(row)][lane]) - UNIT;
            let sum = |lane| chosen.iter().map(|&row| signed(row, lane)).sum::<i32>().clamp(0, 512);
            let sums = dispatch!(level, simd => add_rows(simd, &rows, &chosen, 512));
            assert_eq!(sums.map(i32::from), array::from_fn(sum));

            let weighed: i32 = (0..32).map(|lane| sum(lane) * signed(0, lane)).sum();
            assert_eq!(dispatch!(level, simd => weigh(simd, &sums, &rows[0])), weighed);

            let weights: Vec<[[i16; 2]; 16]> = (0..16).map(|_| dice.random()).collect();
            let term =
                |unit: usize, lane: usize| sum(lane) * i32::from(weights[lane / 2][unit][lane % 2]);
            let mut units = [7; 16];
            dispatch!(level, simd => mix(simd, &sums, &weights, &mut units));
            assert_eq!(
                units,
                array::from_fn(|unit| 7 + (0..32).map(|lane| term(unit, lane)).sum::<i32>())
            );
        }
    }
}
