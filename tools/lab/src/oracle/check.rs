//! Three checks on the oracle, none of which shares its way of making moves.

use std::path::PathBuf;

use anyhow::ensure;
use millstone_engine::{Proof, Prover, Stop, probe};
use millstone_rules::{Game, Position};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::{DRAW, MOST, Oracle, Sizes, Stones, result, worth};

/// The prover is asked for wins within this many of the mover's turns.
const SHORT: u32 = 4;
const PROOF_NODES: u64 = 50_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// The oracle's folder
    folder: PathBuf,
    /// How many positions of each table to work out from their successors
    #[arg(long, default_value_t = 200_000)]
    positions: usize,
    /// How many of each table to give the prover, and as many short wins if they can be found
    #[arg(long, default_value_t = 50)]
    proofs: usize,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let oracle = Oracle::open(&args.folder)?;
    let tables: Vec<_> = Sizes::up_to(MOST).filter(|&it| oracle.table(it).is_some()).collect();
    ensure!(!tables.is_empty(), "{} holds no table", args.folder.display());
    let checked = |&sizes| check_table(&oracle, sizes, args.positions, args.proofs);
    let wins: usize = tables.par_iter().map(checked).sum::<anyhow::Result<_>>()?;
    println!(
        "{} tables agree: {} positions with their successors, and {wins} short wins and {} other \
        positions with the prover",
        tables.len(),
        tables.len() * args.positions,
        tables.len() * args.proofs
    );
    Ok(())
}

/// Returns how many short wins the prover confirmed.
fn check_table(
    oracle: &Oracle,
    sizes: Sizes,
    positions: usize,
    proofs: usize,
) -> anyhow::Result<usize> {
    let (mut dice, mut prover) = (ChaCha8Rng::seed_from_u64(1), Prover::new());
    let (mut wins, mut others) = (0, 0);
    for _ in 0..positions {
        let stones = Stones::random(sizes, &mut dice);
        let (position, distance) = (stones.position(), oracle.distance(stones));
        ensure!(
            distance == from_successors(oracle, &position),
            "{position}: its successors differ"
        );
        let shipped = probe(&position);
        ensure!(shipped.is_none_or(|it| it == result(distance)), "{position}: the engine differs");

        let own_turns = u32::from(distance).div_ceil(2);
        let short_win = (distance % 2 == 1 && own_turns <= SHORT).then_some(own_turns);
        let asked = if short_win.is_some() { &mut wins } else { &mut others };
        if *asked < proofs && distance > 0 {
            *asked += 1;
            let proof = prover.prove(&Game::from(position), SHORT, PROOF_NODES, &Stop::default());
            let agrees = match proof {
                Proof::Win { turns, .. } => short_win == Some(turns),
                Proof::NoWin => short_win.is_none(),
                Proof::Unknown => false,
            };
            ensure!(agrees, "{position}: the prover differs");
        }
    }
    Ok(wins)
}

fn from_successors(oracle: &Oracle, position: &Position) -> u8 {
    let after = |turn| oracle.distance_of(&position.after(turn)).expect("the smaller tables");
    let best = position.turns().into_iter().map(after).min_by_key(|&distance| worth(distance));
    best.map_or(0, |distance| if distance == DRAW { DRAW } else { distance + 1 })
}
