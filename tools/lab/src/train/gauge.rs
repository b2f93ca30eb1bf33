//! Teaches a network how long each win of the large tables takes.

use std::{iter, path::PathBuf};

use millstone_engine::lab::{GUESSER_UNITS, GUESSER_WIDTH, GaugeSight, MOST_STONES};
use rand::{
    Rng, SeedableRng,
    distr::{Distribution, weighted::WeightedIndex},
};
use rand_chacha::ChaCha8Rng;

use super::{learner::Learner, pace};
use crate::{
    files,
    oracle::{DRAW, Oracle, Sizes},
};

/// Positions are drawn this many at a time, so that the waits for memory overlap.
const DRAWN: usize = 4_000;
const ROW_RATE: f32 = 0.001;
/// A search sees a shorter win than this by itself, so those are learnt from less often.
const SLOW: u8 = 30;
/// No miss counts for more than this, since some wins look nothing like their length.
const WORST_MISS: f32 = 0.3;

#[derive(clap::Args)]
pub struct Args {
    /// The oracle's folder
    oracle: PathBuf,
    /// Where to write the network
    out: PathBuf,
    /// How many million positions to draw. The draws among them are skipped
    #[arg(long, default_value_t = 400)]
    millions: usize,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let oracle = Oracle::complete(&args.oracle, MOST_STONES)?;
    let (sight, mut dice) = (GaugeSight::default(), ChaCha8Rng::seed_from_u64(1));
    let mut learner = Learner::<GUESSER_WIDTH, GUESSER_UNITS>::new(
        sight.rows(),
        GaugeSight::STAGES,
        ROW_RATE,
        &mut dice,
    );
    let tables: Vec<_> = Sizes::up_to(MOST_STONES).collect();
    let lots = WeightedIndex::new(tables.iter().map(|&sizes| weight(sizes)))?;
    let batches = args.millions * 1_000_000 / DRAWN;
    let bar = crate::progress::bar(batches as u64);
    for batch in 0..batches {
        let draw = || {
            let sizes = tables[lots.sample(&mut dice)];
            (sizes, dice.random_range(0..sizes.table_len()))
        };
        let drawn: Vec<_> = iter::repeat_with(draw).take(DRAWN).collect();
        let look_up = |&(sizes, index): &_| oracle.table(sizes).expect("it is complete")[index];
        let distances: Vec<u8> = drawn.iter().map(look_up).collect();
        for ((sizes, index), distance) in drawn.into_iter().zip(distances) {
            if distance == DRAW || distance < dice.random_range(0..SLOW) {
                continue;
            }
            let stones = sizes.stones_at(index);
            let inputs = match distance.is_multiple_of(2) {
                true => sight.inputs(stones.waiting, stones.mover, false),
                false => sight.inputs(stones.mover, stones.waiting, true),
            };
            let pass = learner.pass(&inputs);
            let miss = (pass.output - label(distance)).clamp(-WORST_MISS, WORST_MISS);
            learner.learn(&inputs, &pass, miss, pace(batch, batches));
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    files::write(&args.out, learner.bytes())
}

/// A turn more or less matters less in a long win.
fn label(distance: u8) -> f32 {
    2.0 * ((f32::from(distance) + 8.0) / 27.0).ln()
}

/// How often to draw from a table: most where wins are slow, and often met on the way to others.
fn weight(Sizes { mover, waiting }: Sizes) -> u32 {
    match (mover.max(waiting), mover.min(waiting)) {
        (6, 4) => 12,
        (6, 5) => 6,
        (6, 6) | (7, 5..) => 3,
        _ => 1,
    }
}
