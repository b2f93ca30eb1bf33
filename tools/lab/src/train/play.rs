//! Games that a large network is to learn from.

use std::path::PathBuf;

use millstone_engine::Engine;
use millstone_rules::Rules;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{samples, truth};
use crate::{
    files,
    fit::logistic,
    fit::self_play,
    oracle::{MOST, Oracle},
    player::with_large_network,
};

#[derive(clap::Args)]
pub struct Args {
    /// dara or morris
    rules: Rules,
    /// Where to write the labelled positions
    out: PathBuf,
    /// The large network to play with, in place of the small one
    #[arg(long)]
    with: Option<PathBuf>,
    /// For Morris, the folder of an oracle with nine kukris a side
    #[arg(long)]
    oracle: Option<PathBuf>,
    #[arg(long, default_value_t = 1_000_000)]
    positions: usize,
    /// Nodes a turn
    #[arg(long, default_value_t = 150)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut engine = match &args.with {
        Some(path) => with_large_network(path, args.rules)?,
        None => Engine::without_supplements(),
    };
    let oracle = args.oracle.as_ref().map(|folder| Oracle::complete(folder, MOST)).transpose()?;
    let truth = |position: &_| Some(logistic(truth::logit(oracle.as_ref()?, position)?));
    let (mut dice, mut packed) = (ChaCha8Rng::seed_from_u64(args.seed), Vec::new());
    let bar = crate::progress::bar(args.positions as u64);
    while packed.len() < args.positions {
        let game = self_play::game(&mut engine, args.rules, args.nodes, truth, &mut dice);
        packed.extend(game.into_iter().map(samples::pack));
        bar.set_position(packed.len() as u64);
    }
    bar.finish_and_clear();
    files::write(&args.out, packed.as_flattened())
}
