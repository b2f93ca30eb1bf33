//! Sifts games for forced wins that are worth solving.

use std::collections::HashSet;

use anyhow::Context;
use millstone_engine::{Engine, Limit, Prover, Stop};
use millstone_rules::{Game, Rules, Side, Turn};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::find::{Find, steps};

const GAMES_IN_A_PIECE: u64 = 100;
pub const LONGEST_BUDGET: u32 = 8;
/// A win that takes more nodes to prove would keep a player waiting.
const DEEPEST_NODES: u64 = 1_200_000;
/// Most proofs fail, so one opening in a few gets this many nodes for each, and the rest fewer.
const PROOF_NODES: u64 = 300_000;
const QUICK_NODES: u64 = 25_000;
const DEEP_EVERY: u64 = 10;

/// The engine's opinion of a position takes this many nodes.
const GLANCE: Limit = Limit::Nodes(1_000);
/// With less than this in the engine's opinion, no forced win is looked for.
const HOPEFUL: i32 = 150;
/// With this much, White may be expected to win in the end.
const WINNING: i32 = 250;
/// If a greater percentage of the steps leave White winning, there is nothing to find.
const MOST_WINNING_STEPS: usize = 50;

/// A forced win with one way in.
#[derive(Clone, Serialize, Deserialize)]
pub struct Ore {
    /// Tells one game from another.
    pub source: u64,
    pub first: Side,
    pub turns: Vec<Turn>,
    pub budget: u32,
    /// The percentage of the steps after which White should win in the end.
    pub winning_steps: usize,
}

impl Ore {
    pub fn new(source: u64, game: &Game, budget: u32, winning_steps: usize) -> Ore {
        let (first, turns) = (game.start().mover(), game.turns().to_vec());
        Ore { source, first, turns, budget, winning_steps }
    }

    pub fn find(&self, rules: Rules, prover: &mut Prover) -> anyhow::Result<Find> {
        let find = Find::within(u64::MAX, self.game(rules)?, &(1..=self.budget), prover);
        find.context("a win that was found once cannot be found again")
    }

    pub fn game(&self, rules: Rules) -> anyhow::Result<Game> {
        let mut game = Game::new(rules, self.first);
        self.turns.iter().try_for_each(|&turn| game.play(turn))?;
        Ok(game)
    }
}

/// Plays the games from one opening, and gives the positions that are worth a search.
pub type Seam = fn(Rules, &mut Engine, &mut ChaCha8Rng) -> Vec<Game>;

/// The wins in one piece's games. They depend on the arguments alone.
pub fn dig(rules: Rules, seam: Seam, seed: u64, piece: u64) -> Vec<Ore> {
    let (mut engine, mut prover, mut ores) =
        (Engine::without_supplements(), Prover::new(), Vec::new());
    for source in piece * GAMES_IN_A_PIECE..(piece + 1) * GAMES_IN_A_PIECE {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(source);
        let nodes = if source % DEEP_EVERY == 0 { PROOF_NODES } else { QUICK_NODES };
        let mut seen = HashSet::new();
        for game in seam(rules, &mut engine, &mut random) {
            if seen.insert(game.position().key()) {
                ores.extend(sift(source, game, nodes, &mut engine, &mut prover));
            }
        }
    }
    ores
}

/// The longest wins are too dear to look for everywhere, so they are looked for just before long ones.
pub fn deepen(rules: Rules, ores: &[Ore]) -> anyhow::Result<Vec<Ore>> {
    let (mut engine, mut prover, mut deeper) =
        (Engine::without_supplements(), Prover::new(), Vec::new());
    let mut seen: HashSet<_> = ores.iter().map(|ore| &ore.turns[..]).collect();
    for ore in ores.iter().filter(|ore| ore.budget + 2 >= LONGEST_BUDGET) {
        let earlier = &ore.turns[..ore.turns.len() - 2];
        let game = ore.game(rules)?.prefix(earlier.len());
        if seen.insert(earlier) && game.occurrences() == 1 {
            deeper.extend(sift(ore.source, game, DEEPEST_NODES, &mut engine, &mut prover));
        }
    }
    Ok(deeper)
}

fn sift(
    source: u64,
    game: Game,
    nodes: u64,
    engine: &mut Engine,
    prover: &mut Prover,
) -> Option<Ore> {
    let game = (points(&game, engine) >= HOPEFUL).then_some(game)?;
    let Find { game, budget, .. } = Find::within(nodes, game, &(1..=LONGEST_BUDGET), prover)?;
    Some(Ore::new(source, &game, budget, winning_steps(&game, engine)?))
}

/// The engine's opinion at a glance, for the side to move.
fn points(game: &Game, engine: &mut Engine) -> i32 {
    match game.outcome() {
        Some(outcome) => -WINNING * i32::from(outcome.winner().is_some()),
        None => engine.search(game, GLANCE, &Stop::default()).map_or(0, |it| it.score.points()),
    }
}

/// The percentage of the steps that leave White winning, unless they are too many.
fn winning_steps(game: &Game, engine: &mut Engine) -> Option<usize> {
    let (turns, mut played) = (game.legal_turns(), game.clone());
    let (steps, mut winning) = (steps(&turns), 0);
    for &step in &steps {
        winning +=
            usize::from(turns.iter().filter(|t| t.with_capture(None) == step).any(|&turn| {
                played.truncate(game.turns().len());
                played.play(turn).is_ok() && -points(&played, engine) >= WINNING
            }));
        if 100 * winning > MOST_WINNING_STEPS * steps.len() {
            return None;
        }
    }
    Some(100 * winning / steps.len())
}
