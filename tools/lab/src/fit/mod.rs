//! Fitting: from knowing nothing, or from a related game, a network plays itself and learns what its searches found.

mod model;
mod sample;
pub mod self_play;

use std::{collections::VecDeque, path::PathBuf};

use anyhow::Context;
use millstone_engine::Engine;
use millstone_rules::Rules;
use model::Model;
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
pub use sample::{Sample, logistic};

use crate::files;

/// The samples of this many rounds are kept to learn from.
const ROUNDS_REMEMBERED: usize = 16;
/// How many times a sample is learnt from, on average, before it is dropped.
const REUSE: usize = 12;

#[derive(clap::Args)]
pub struct Args {
    /// The rules whose board to fit; the other options vary from game to game
    rules: Rules,
    /// Where to write the weights, after every round
    out: PathBuf,
    /// Weights for the same board to start from, in place of random ones
    #[arg(long)]
    from: Option<PathBuf>,
    /// How many times to play and then learn
    #[arg(long, default_value_t = 60)]
    rounds: u32,
    /// New positions in each round
    #[arg(long, default_value_t = 50_000)]
    positions: usize,
    /// Nodes a turn in the last round; earlier rounds search less
    #[arg(long, default_value_t = 1_500)]
    nodes: u32,
    /// Scales each step of learning; below 1 it disturbs good weights less
    #[arg(long, default_value_t = 1.0)]
    pace: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut dice = ChaCha8Rng::seed_from_u64(args.seed);
    let mut model = match &args.from {
        None => Model::new(args.rules, &mut dice),
        Some(path) => Model::resuming(args.rules, files::read(path)?.as_chunks().0)
            .with_context(|| format!("{} is not for {}", path.display(), args.rules))?,
    };
    let mut memory = VecDeque::new();
    let bar = crate::progress::bar(args.rounds.into());
    for round in 1..=args.rounds {
        let progress = round as f32 / args.rounds as f32;
        let nodes = (args.nodes as f32 * (0.1 + 0.9 * progress)) as u64;
        let mut engine = Engine::with_network(model.network());
        let mut fresh = Vec::new();
        while fresh.len() < args.positions {
            let rules = self_play::varied(args.rules, &mut dice);
            fresh.extend(self_play::game(&mut engine, rules, nodes, |_| None, &mut dice));
        }
        let error = model.error(&fresh);
        memory.extend(fresh);
        memory.drain(..memory.len().saturating_sub(ROUNDS_REMEMBERED * args.positions));

        let pace = args.pace * (1.05 - progress * progress);
        for _ in 0..REUSE * args.positions {
            let Sample { position, expectation } =
                memory[dice.random_range(0..memory.len() as u32) as usize];
            let symmetry = position.board().symmetries().choose(&mut dice).expect("the identity");
            model.learn(&position.mapped(symmetry), expectation, pace);
        }
        model.end_round();
        files::write(&args.out, model.weights().as_flattened())?;
        bar.suspend(|| println!("round {round}: {nodes} nodes, error {error:.4} on new positions"));
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(())
}
