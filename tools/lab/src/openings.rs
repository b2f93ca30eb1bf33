//! How much the levels vary their first turns.

use std::collections::HashMap;

use millstone_engine::{Engine, Level, Stop};
use millstone_rules::{Game, Rules, Side};

const TURNS: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    /// Such as dara or morris,diagonal
    rules: Rules,
    /// How many games each level starts against itself
    #[arg(long, default_value_t = 100)]
    seeds: u64,
}

pub fn run(args: &Args) {
    let (mut engine, stop) = (Engine::new(), Stop::default());
    for level in Level::ALL {
        let mut counts = HashMap::new();
        for seed in 0..args.seeds {
            let mut game = Game::new(args.rules, Side::White);
            for _ in 0..TURNS {
                let turn = engine.choose(&game, level, seed, None, &stop);
                game.play(turn.expect("no game is this short")).expect("the turn is legal");
            }
            *counts.entry(game.turns().to_vec()).or_insert(0) += 1;
        }
        let most = counts.values().max().unwrap_or(&0);
        println!("{level:?}: {} openings, none more than {most} times", counts.len());
    }
}
