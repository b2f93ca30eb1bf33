//! Measures a player, or the review, against the oracle.

mod games;
mod play;
mod review;

use std::{collections::HashSet, ops::RangeInclusive, path::PathBuf};

use millstone_rules::{Game, Position, Side};
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::oracle::{Oracle, Stones, worth};

#[derive(clap::Subcommand)]
pub enum Audit {
    /// Plays the games whose positions the others use
    Games(games::Args),
    /// Counts the turns that throw away a win or a draw, where another would keep it
    Errors(play::Args),
    /// Plays wins of up to 30 of the winner's turns out against the longest defence
    Wins(play::Args),
    /// Compares the review's mistakes with the turns that changed the result
    Review(review::Args),
}

/// Where the positions and their values come from.
#[derive(clap::Args)]
pub struct Evidence {
    /// The oracle's folder
    oracle: PathBuf,
    /// The file from `audit games`
    games: PathBuf,
    /// The fewest kukris of the side that has more
    #[arg(long, default_value_t = 3)]
    from: u32,
    /// The most
    #[arg(long, default_value_t = 7)]
    to: u32,
}

pub fn run(audit: &Audit) -> anyhow::Result<()> {
    match audit {
        Audit::Games(args) => games::run(args),
        Audit::Errors(args) => play::errors(args),
        Audit::Wins(args) => play::wins(args),
        Audit::Review(args) => review::run(args),
    }
}

impl Evidence {
    fn oracle(&self) -> anyhow::Result<Oracle> {
        Oracle::complete(&self.oracle, self.to)
    }

    /// Each game up to and including each turn that is made from a new position within bounds,
    /// in a seeded order.
    fn turns(&self) -> anyhow::Result<Vec<Game>> {
        let (mut turns, mut seen) = (Vec::new(), HashSet::new());
        for game in games::read(&self.games)? {
            for (index, position) in game.positions()[..game.turns().len()].iter().enumerate() {
                if fits(position, self.from..=self.to) && seen.insert(position.key()) {
                    turns.push(game.prefix(index + 1));
                }
            }
        }
        turns.shuffle(&mut ChaCha8Rng::seed_from_u64(1));
        Ok(turns)
    }
}

fn fits(position: &Position, stones: RangeInclusive<u32>) -> bool {
    let [white, black] = Side::BOTH.map(|side| position.remaining(side));
    Stones::of(position).is_some() && stones.contains(&white.max(black))
}

/// 1 if the side to move wins, 0 for a draw, and -1 if it loses.
fn result(oracle: &Oracle, position: &Position) -> i32 {
    worth(distance(oracle, position)).signum()
}

fn distance(oracle: &Oracle, position: &Position) -> u8 {
    oracle.distance_of(position).expect("the oracle is complete")
}

fn before_last_turn(game: &Game) -> &Position {
    &game.positions()[game.turns().len() - 1]
}
