//! A network of two layers in floating point, where it can learn by small steps.

use std::array;

use millstone_engine::lab::{CEILING, FINE, Inputs, UNIT};
use rand::Rng;

/// The second layer steps once in this many of its samples, and the rows at every one.
const BATCH: u32 = 128;
const HEAD_RATE: f32 = 0.001;
/// The largest weight that a row's byte can store, and that a head's two can.
const ROW_LIMIT: f32 = (UNIT - 1) as f32 / UNIT as f32;
const HEAD_LIMIT: f32 = 8.0;

pub struct Learner<const WIDTH: usize, const UNITS: usize> {
    rows: Vec<Row<WIDTH>>,
    /// The running mean square of each row's slopes.
    squares: Vec<f32>,
    heads: Vec<Head<WIDTH, UNITS>>,
    row_rate: f32,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row<const WIDTH: usize>([f32; WIDTH]);

struct Head<const WIDTH: usize, const UNITS: usize> {
    units: [Unit<WIDTH>; UNITS],
    /// The units' weights again, by the sum that they weigh.
    by_sum: [[f32; UNITS]; WIDTH],
    samples: u32,
}

struct Unit<const WIDTH: usize> {
    weights: Adam<WIDTH>,
    /// Its bias, and its weight in the output.
    ends: Adam<2>,
}

/// Weights that gather their slopes over a batch, and then step by Adam's rule.
struct Adam<const COUNT: usize> {
    values: [f32; COUNT],
    slopes: [f32; COUNT],
    means: [f32; COUNT],
    squares: [f32; COUNT],
}

/// What the network made of one position.
pub struct Pass<const WIDTH: usize, const UNITS: usize> {
    sums: [f32; WIDTH],
    units: [f32; UNITS],
    pub output: f32,
}

impl<const WIDTH: usize, const UNITS: usize> Learner<WIDTH, UNITS> {
    /// `row_rate` is about how far a weight of a row moves in the longest step.
    pub fn new(rows: usize, stages: usize, row_rate: f32, dice: &mut impl Rng) -> Self {
        let row = |_| Row(array::from_fn(|_| dice.random_range(-0.03..0.04)));
        let (squares, rows) = (vec![1e-3; rows], (0..rows).map(row).collect());
        Learner { rows, squares, heads: (0..stages).map(|_| Head::new(dice)).collect(), row_rate }
    }

    pub fn pass(&self, inputs: &Inputs) -> Pass<WIDTH, UNITS> {
        let mut sums = [0.0f32; WIDTH];
        for &row in inputs.rows() {
            add(&mut sums, &self.rows[usize::from(row)].0, 1.0);
        }
        sums.iter_mut().for_each(|sum| *sum = sum.clamp(0.0, CEILING as f32));
        let head = &self.heads[inputs.stage];
        // Two totals, so that neither addition waits for the other.
        let mut halves = [[0.0; UNITS]; 2];
        for (sums, weights) in sums.as_chunks::<2>().0.iter().zip(head.by_sum.as_chunks::<2>().0) {
            add(&mut halves[0], &weights[0], sums[0]);
            add(&mut halves[1], &weights[1], sums[1]);
        }
        let unit = |i: usize| (halves[0][i] + halves[1][i] + head.units[i].ends.values[0]).max(0.0);
        let units: [f32; UNITS] = array::from_fn(unit);
        let output = units.iter().zip(&head.units).map(|(value, unit)| value * unit.ends.values[1]);
        Pass { sums, units, output: output.sum() }
    }

    /// Takes one step against `slope`, by which the loss grows with the output of `pass`.
    pub fn learn(&mut self, inputs: &Inputs, pass: &Pass<WIDTH, UNITS>, slope: f32, pace: f32) {
        let head = &mut self.heads[inputs.stage];
        let mut slopes = [0.0; WIDTH];
        for (unit, &value) in head.units.iter_mut().zip(&pass.units).filter(|it| *it.1 > 0.0) {
            let inner = slope * unit.ends.values[1];
            add(&mut unit.ends.slopes, &[inner, slope * value], 1.0);
            add(&mut unit.weights.slopes, &pass.sums, inner);
            add(&mut slopes, &unit.weights.values, inner);
        }
        head.samples += 1;
        if head.samples.is_multiple_of(BATCH) {
            head.step(HEAD_RATE * pace);
        }

        for (slope, &sum) in slopes.iter_mut().zip(&pass.sums) {
            *slope = if sum > 0.0 && sum < CEILING as f32 { *slope } else { 0.0 };
        }
        let mut parts = [0.0; 8];
        for slopes in slopes.as_chunks::<8>().0 {
            add(&mut parts, &slopes.map(|slope| slope * slope), 1.0);
        }
        let square = parts.iter().sum::<f32>() / WIDTH as f32;
        let rate = self.row_rate * pace;
        for row in inputs.rows().iter().map(|&row| usize::from(row)) {
            self.squares[row] += 0.002 * (square - self.squares[row]);
            let step = rate / (self.squares[row] + 1e-9).sqrt();
            for (weight, slope) in self.rows[row].0.iter_mut().zip(&slopes) {
                *weight = (*weight - step * slope).clamp(-ROW_LIMIT, ROW_LIMIT);
            }
        }
    }

    /// The network as the engine reads it.
    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for Row(weights) in &self.rows {
            bytes.extend(weights.map(|weight| ((1.0 + weight) * UNIT as f32).round() as u8));
        }
        for Head { units, by_sum, .. } in &self.heads {
            let pairs = by_sum.as_chunks().0.iter();
            let weights = pairs.flat_map(|[even, odd]| (0..UNITS).flat_map(|i| [even[i], odd[i]]));
            let ends = [0, 1].map(|end| units.each_ref().map(|unit| unit.ends.values[end]));
            let numbers = weights.chain(ends.into_iter().flatten());
            bytes.extend(numbers.flat_map(|it| ((it * FINE as f32).round() as i16).to_le_bytes()));
        }
        bytes
    }
}

impl<const WIDTH: usize, const UNITS: usize> Head<WIDTH, UNITS> {
    fn new(dice: &mut impl Rng) -> Self {
        let reach = (3.0 / WIDTH as f32).sqrt();
        let units = array::from_fn(|index| Unit {
            weights: Adam::new(array::from_fn(|_| dice.random_range(-reach..reach))),
            ends: Adam::new([0.2, [0.4, -0.4][index % 2]]),
        });
        let mut head = Head { units, by_sum: [[0.0; UNITS]; WIDTH], samples: 0 };
        head.step(0.0);
        head
    }

    fn step(&mut self, rate: f32) {
        for (index, unit) in self.units.iter_mut().enumerate() {
            unit.weights.step(rate);
            unit.ends.step(rate);
            self.by_sum.iter_mut().zip(unit.weights.values).for_each(|(row, it)| row[index] = it);
        }
    }
}

impl<const COUNT: usize> Adam<COUNT> {
    fn new(values: [f32; COUNT]) -> Self {
        Adam { values, slopes: [0.0; COUNT], means: [0.0; COUNT], squares: [0.1; COUNT] }
    }

    fn step(&mut self, rate: f32) {
        for index in 0..COUNT {
            // The trifle keeps an idle unit's means from dwindling into slow, subnormal numbers.
            let slope = std::mem::take(&mut self.slopes[index]) + 1e-12;
            self.means[index] += 0.1 * (slope - self.means[index]);
            self.squares[index] += 0.002 * (slope * slope - self.squares[index]);
            let step = rate * self.means[index] / (self.squares[index] + 1e-8).sqrt();
            self.values[index] = (self.values[index] - step).clamp(-HEAD_LIMIT, HEAD_LIMIT);
        }
    }
}

#[inline(always)]
fn add<const COUNT: usize>(totals: &mut [f32; COUNT], values: &[f32; COUNT], times: f32) {
    for index in 0..COUNT {
        totals[index] += values[index] * times;
    }
}
