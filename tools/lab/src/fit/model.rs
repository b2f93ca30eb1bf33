//! The engine's network in floating point, where it can learn by small steps.

use millstone_engine::lab::{Layout, Network, POINTS_PER_LOGIT, STONE, UNIT, WIDTH};
use millstone_rules::{Position, Rules};
use rand::Rng;

use super::sample::{Sample, logistic};

const RATE: f32 = 0.012;
/// Every row starts with this much experience, which keeps its first steps short.
const INNATE: f32 = 0.25;
/// The share of its experience that a row keeps from round to round, as the games change.
const RETAINED: f32 = 0.9;
/// The largest weight that a byte can store.
const LIMIT: f32 = (UNIT - 1) as f32 / UNIT as f32;

type Weights = [f32; WIDTH];

/// Weights that take shorter steps the more they have been corrected (AdaGrad).
#[derive(Clone)]
struct Row {
    weights: Weights,
    experience: f32,
}

impl Row {
    const BLANK: Row = Row { weights: [0.0; WIDTH], experience: 0.0 };

    #[inline]
    fn descend(&mut self, slope: &Weights, mean_square: f32, pace: f32) {
        self.experience += mean_square;
        let step = RATE * pace / (INNATE + self.experience).sqrt();
        self.weights.iter_mut().zip(slope).for_each(|(weight, slope)| *weight -= step * slope);
    }
}

/// Each of the network's rows is the sum of one of its own and one that it shares with its kin.
pub struct Model {
    layout: Layout,
    kinship: Vec<usize>,
    own: Vec<Row>,
    shared: Vec<Row>,
}

impl Model {
    pub fn new(rules: Rules, dice: &mut impl Rng) -> Model {
        let layout = Layout::of(rules);
        let kinship = layout.kinship();
        let mut shared = vec![Row::BLANK; kinship.iter().max().map_or(0, |last| last + 1)];
        for (index, row) in shared.iter_mut().enumerate() {
            row.weights = std::array::from_fn(|unit| match Layout::OUTPUT_ROWS.contains(&index) {
                true => [0.25, -0.25][unit % 2],
                false => dice.random_range(-0.03..0.03),
            });
        }
        Model { own: vec![Row::BLANK; layout.rows()], layout, kinship, shared }
    }

    /// Goes on from `weights`, as the engine stores them, unless they are for another board.
    pub fn resuming(rules: Rules, weights: &[[u8; WIDTH]]) -> Option<Model> {
        let layout = Layout::of(rules);
        let kinship = layout.kinship();
        let shared = vec![Row::BLANK; kinship.iter().max().map_or(0, |last| last + 1)];
        let weight = |byte: u8| f32::from(byte) / UNIT as f32 - 1.0;
        let own = weights.iter().map(|row| Row { weights: row.map(weight), ..Row::BLANK });
        (own.len() == layout.rows()).then(|| Model { own: own.collect(), layout, kinship, shared })
    }

    /// The weights as the engine stores them.
    pub fn weights(&self) -> Vec<[u8; WIDTH]> {
        let byte = |weight: f32| ((1.0 + weight) * UNIT as f32).round() as u8;
        (0..self.own.len()).map(|row| self.row(row).map(byte)).collect()
    }

    pub fn network(&self) -> Network {
        Network::new(self.layout.clone(), self.weights().into()).expect("one row for each")
    }

    /// The root of the mean squared error over `samples`.
    pub fn error(&self, samples: &[Sample]) -> f32 {
        let square = |sample: &Sample| {
            let miss = self.predict(&sample.position).0 - sample.expectation;
            miss * miss
        };
        (samples.iter().map(square).sum::<f32>() / samples.len() as f32).sqrt()
    }

    /// Takes one step down the cross-entropy between its prediction and `expectation`.
    pub fn learn(&mut self, position: &Position, expectation: f32, pace: f32) {
        let inputs = self.layout.inputs(position);
        let (prediction, sums) = self.predict(position);
        let miss = prediction - expectation;
        let output = self.row(inputs.stage);
        let inner = std::array::from_fn(|i| if sums[i] > 0.0 { miss * output[i] } else { 0.0 });
        let outer = sums.map(|sum| miss * sum);
        let mean_square = |slope: &Weights| dot(slope, slope) / WIDTH as f32;

        self.own[inputs.stage].descend(&outer, mean_square(&outer), pace);
        let inner_square = mean_square(&inner);
        for row in inputs.rows().iter().map(|&row| usize::from(row)) {
            self.own[row].descend(&inner, inner_square, pace);
            self.shared[self.kinship[row]].descend(&inner, inner_square, pace);
        }
    }

    /// Brings every weight back within a byte's reach, and lets old experience fade.
    pub fn end_round(&mut self) {
        for (row, &kin) in self.own.iter_mut().zip(&self.kinship) {
            for (own, shared) in row.weights.iter_mut().zip(self.shared[kin].weights) {
                *own = (*own + shared).clamp(-LIMIT, LIMIT) - shared;
            }
        }
        self.own.iter_mut().chain(&mut self.shared).for_each(|row| row.experience *= RETAINED);
    }

    /// The expected share of a win, and the sums that led to it.
    fn predict(&self, position: &Position) -> (f32, Weights) {
        let inputs = self.layout.inputs(position);
        let mut sums = [0.0f32; WIDTH];
        for &row in inputs.rows() {
            sums.iter_mut().zip(self.row(row.into())).for_each(|(sum, weight)| *sum += weight);
        }
        let sums = sums.map(|sum| sum.max(0.0));
        let lead = (inputs.lead * STONE) as f32 / POINTS_PER_LOGIT as f32;
        (logistic(lead + dot(&sums, &self.row(inputs.stage))), sums)
    }

    #[inline]
    fn row(&self, row: usize) -> Weights {
        let (own, shared) = (&self.own[row].weights, &self.shared[self.kinship[row]].weights);
        std::array::from_fn(|unit| own[unit] + shared[unit])
    }
}

fn dot(one: &Weights, other: &Weights) -> f32 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}
