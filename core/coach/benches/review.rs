//! Times the review of 60-turn games, and the facts of each turn.

use std::{hint::black_box, time::Instant};

use millstone_coach::{Mark, assess, facts};
use millstone_engine::{Engine, Level, Stop};
use millstone_rules::{Game, Rules, Side};

const TURNS: usize = 60;
const GAMES: usize = 3;

fn main() {
    println!("players        slowest review  ?!/?/?? a game  facts of a turn");
    for rules in [Rules::Dara, Rules::MORRIS] {
        for level in [Level::Medium, Level::Expert] {
            let games = (0..).map(|seed| self_play(rules, level, seed));
            let games: Vec<_> = games.filter(|it| it.turns().len() == TURNS).take(GAMES).collect();
            let (mut slowest, mut marks) = (0.0_f64, Vec::new());
            for game in &games {
                let (start, mut engine, stop) = (Instant::now(), Engine::new(), Stop::default());
                marks
                    .extend((0..TURNS).filter_map(|at| assess(&mut engine, game, at, &stop)?.mark));
                slowest = slowest.max(start.elapsed().as_secs_f64());
            }
            let [a, b, c] = [Mark::Inaccuracy, Mark::Mistake, Mark::Blunder].map(|kind| {
                marks.iter().filter(|&&mark| mark == kind).count() as f64 / GAMES as f64
            });
            let (players, micros) = (format!("{rules}, {level:?}"), facts_micros(&games[0]));
            println!("{players:15}{slowest:12.2} s  {a:4.1} {b:4.1} {c:4.1} {micros:13.1} µs");
        }
    }
}

fn self_play(rules: Rules, level: Level, seed: u64) -> Game {
    let (mut game, mut engine) = (Game::new(rules, Side::White), Engine::new());
    while game.turns().len() < TURNS
        && let Some(turn) = engine.choose(&game, level, seed, None, &Stop::default())
    {
        game.play(turn).expect("the engine plays legal turns");
    }
    game
}

fn facts_micros(game: &Game) -> f64 {
    const ROUNDS: usize = 1000;
    let (start, turns) = (Instant::now(), game.positions().iter().zip(game.turns()));
    for (before, &turn) in turns.cycle().take(ROUNDS * TURNS) {
        black_box(facts(before, turn));
    }
    start.elapsed().as_secs_f64() * 1e6 / (ROUNDS * TURNS) as f64
}
