//! Teaches a network which sliding positions are lost, so that the large tables need store little.

use std::{iter, path::PathBuf};

use millstone_engine::lab::{
    GUESSER_UNITS, GUESSER_WIDTH, GuessSight, MOST_STONES, is_stored, table_key,
};
use rand::{
    Rng, SeedableRng,
    distr::{Distribution, weighted::WeightedIndex},
};
use rand_chacha::ChaCha8Rng;

use super::{learner::Learner, pace};
use crate::{
    files,
    fit::logistic,
    oracle::{FEWEST, Oracle, Sizes},
};

/// Positions are drawn this many at a time, so that the waits for memory overlap.
const DRAWN: usize = 1_000;
const ROW_RATE: f32 = 0.002;
/// A smaller miss than this is learnt from only now and then, and as if it were this large.
const SLIGHT: f32 = 0.1;

#[derive(clap::Args)]
pub struct Args {
    /// The oracle's folder
    oracle: PathBuf,
    /// Where to write the network
    out: PathBuf,
    /// How many million positions to learn from
    #[arg(long, default_value_t = 300)]
    millions: usize,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let oracle = Oracle::complete(&args.oracle, MOST_STONES)?;
    let (sight, mut dice) = (GuessSight::default(), ChaCha8Rng::seed_from_u64(1));
    let mut learner = Learner::<GUESSER_WIDTH, GUESSER_UNITS>::new(
        sight.rows(),
        GuessSight::STAGES,
        ROW_RATE,
        &mut dice,
    );
    let tables: Vec<_> = Sizes::up_to(MOST_STONES).collect();
    let lots = WeightedIndex::new(tables.iter().map(|&sizes| weight(sizes)))?;
    let batches = args.millions * 1_000_000 / DRAWN;
    let bar = crate::progress::bar(batches as u64);
    for batch in 0..batches {
        let drawn = iter::repeat_with(|| {
            let sizes = tables[lots.sample(&mut dice)];
            let index = dice.random_range(0..sizes.table_len());
            (sizes.stones_at(index), &oracle.table(sizes).expect("it is complete")[index])
        });
        let drawn: Vec<_> =
            drawn.filter(|(stones, _)| is_stored(stones.mover)).take(DRAWN).collect();
        let lost: Vec<_> = drawn.iter().map(|(_, distance)| distance.is_multiple_of(2)).collect();
        for ((stones, _), is_lost) in drawn.into_iter().zip(lost) {
            let inputs = sight.inputs(table_key(stones.mover, stones.waiting));
            let pass = learner.pass(&inputs);
            let miss = logistic(pass.output) - f32::from(is_lost);
            if miss.abs() >= SLIGHT * dice.random::<f32>() {
                learner.learn(
                    &inputs,
                    &pass,
                    miss.signum() * miss.abs().max(SLIGHT),
                    pace(batch, batches),
                );
            }
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    files::write(&args.out, learner.bytes())
}

/// How often to draw from a table.
fn weight(sizes: Sizes) -> f64 {
    let share = match sizes.mover {
        // A side that is ahead has hardly ever lost, which is soon learnt.
        mover if mover > sizes.waiting => 0.15,
        FEWEST => 2.0,
        _ => 1.0,
    };
    sizes.table_len() as f64 * share
}
