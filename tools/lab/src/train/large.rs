//! Teaches a large network what the positions of some games were worth.

use std::path::PathBuf;

use anyhow::bail;
use millstone_engine::lab::{DARA_WIDTH, MORRIS_WIDTH, POINTS_PER_LOGIT, STONE, Sight, UNITS};
use millstone_rules::Rules;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{
    learner::Learner,
    lessons::{Label, Source},
    pace, samples,
};
use crate::{
    files,
    fit::logistic,
    oracle::{MOST, Oracle},
};

const DRAWN: usize = 50_000;
const ROW_RATE: f32 = 0.0007;
/// Between two sure wins the expectation hardly differs, but the distance matters. So a miss in
/// the logarithm of their odds counts too, by this much.
const PULL: f32 = 0.08;

#[derive(clap::Args)]
pub struct Args {
    /// dara or morris
    rules: Rules,
    /// Where to write the network
    out: PathBuf,
    /// Files from `play`
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// For Morris, the folder of an oracle with nine kukris a side
    #[arg(long)]
    oracle: Option<PathBuf>,
    /// How many million positions to learn from, with repeats
    #[arg(long, default_value_t = 100)]
    millions: usize,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let games =
        args.games.iter().map(|path| samples::read(path)).collect::<anyhow::Result<Vec<_>>>()?;
    let oracle = args.oracle.as_ref().map(|folder| Oracle::complete(folder, MOST)).transpose()?;
    let source = Source { rules: args.rules, games: games.concat(), oracle };
    let batches = args.millions * 1_000_000 / DRAWN;
    let network = match args.rules {
        Rules::Dara => train::<DARA_WIDTH>(&source, batches)?,
        Rules::MORRIS => train::<MORRIS_WIDTH>(&source, batches)?,
        other => bail!("{other} has no large network"),
    };
    files::write(&args.out, network)
}

fn train<const WIDTH: usize>(source: &Source, batches: usize) -> anyhow::Result<Vec<u8>> {
    let (sight, mut dice) = (Sight::of(source.rules), ChaCha8Rng::seed_from_u64(1));
    let mut learner =
        Learner::<WIDTH, UNITS>::new(sight.rows(), sight.stages(), ROW_RATE, &mut dice);
    let bar = crate::progress::bar(batches as u64);
    // For each kind of label, the squares of the misses in the last twentieth, and how many.
    let mut errors = [(0.0, 0.0); 2];
    for batch in 0..batches {
        for (position, label) in source.draw(DRAWN, &mut dice)? {
            let inputs = sight.inputs(&position);
            let pass = learner.pass(&inputs);
            let logit = (inputs.lead * STONE) as f32 / POINTS_PER_LOGIT as f32 + pass.output;
            let (kind, expectation, pull) = match label {
                Label::Played(expectation) => (0, expectation, 0.0),
                Label::Known(0.0) => (1, 0.5, 0.0),
                Label::Known(truth) => (1, logistic(truth), (logit - truth).clamp(-1.0, 1.0)),
            };
            let miss = logistic(logit) - expectation;
            learner.learn(&inputs, &pass, miss + PULL * pull, pace(batch, batches));
            if batch >= batches - batches.div_ceil(20) {
                errors[kind] = (errors[kind].0 + f64::from(miss * miss), errors[kind].1 + 1.0);
            }
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    for ((squares, count), of) in
        errors.into_iter().zip(["games", "oracle"]).filter(|it| it.0.1 > 0.0)
    {
        println!("error {:.4} against the {of}", (squares / count).sqrt());
    }
    Ok(learner.bytes())
}
