//! Learns from the engine's own games what makes a placement good.

use std::collections::BTreeMap;

use millstone_coach::{Merit, merits};
use millstone_engine::{Engine, Level, Limit, Stop};
use millstone_rules::{Game, Phase, Rules, Side, Turn};

/// The search that values each placement.
const NODES: Limit = Limit::Nodes(4_000);
/// A value is cut off here, so that a few lost games do not outweigh the rest.
const DECISIVE: i32 = 300;

#[derive(clap::Args)]
pub struct Args {
    /// Such as dara or morris,diagonal
    rules: Rules,
    #[arg(long, default_value_t = 200)]
    games: u64,
}

/// Sums over the positions in which some placements have a merit and some lack it.
#[derive(Default)]
struct Findings {
    positions: f64,
    /// How much better those with it are than those without, on average.
    gain: f64,
    /// How often the best has it, and how often one picked by lot would.
    best: f64,
    chance: f64,
}

pub fn run(args: &Args) {
    let (mut engine, mut findings) = (Engine::new(), BTreeMap::<Merit, Findings>::new());
    let (bar, mut unexplained, mut total) = (crate::progress::bar(args.games), 0, 0);
    for game in bar
        .wrap_iter(0..args.games)
        .flat_map(|seed| placing_moments(args.rules, Level::Expert, seed))
    {
        let value = |turn| (value(&mut engine, &game, turn), merits(game.position(), turn));
        let mut turns: Vec<_> = game.legal_turns().into_iter().map(value).collect();
        turns.sort_by_key(|&(value, _)| -value);
        (unexplained, total) = (unexplained + u32::from(turns[0].1.is_empty()), total + 1);
        for merit in Merit::ALL {
            let has_it =
                |(_, merits): &&(i32, Vec<(Merit, _)>)| merits.iter().any(|it| it.0 == merit);
            let (with, without): (Vec<_>, Vec<_>) = turns.iter().partition(has_it);
            let mean = |turns: &[&(i32, _)]| {
                turns.iter().map(|(value, _)| f64::from(*value)).sum::<f64>() / turns.len() as f64
            };
            if !with.is_empty() && !without.is_empty() {
                let found = findings.entry(merit).or_default();
                found.positions += 1.0;
                found.gain += mean(&with) - mean(&without);
                found.best += f64::from(has_it(&&turns[0]));
                found.chance += with.len() as f64 / turns.len() as f64;
            }
        }
    }
    for (merit, Findings { positions, gain, best, chance }) in findings {
        let [gain, best, chance] = [gain, 100.0 * best, 100.0 * chance].map(|sum| sum / positions);
        println!(
            "{merit:?}: {gain:+.0} points in {positions} positions; \
             the best turn has it in {best:.0} %, and any turn in {chance:.0} %"
        );
    }
    println!("the best turn has no merit in {unexplained} of {total} positions");
}

/// Each moment of placing in a game between `level` and Hard, unless a capture is at hand.
pub fn placing_moments(rules: Rules, level: Level, seed: u64) -> Vec<Game> {
    let (mut engine, mut game) = (Engine::new(), Game::new(rules, Side::White));
    let (levels, mut moments) = ([level, Level::Hard, level], Vec::new());
    while game.position().phase(game.position().mover()) == Phase::Placing {
        let level = levels[seed as usize % 2 + game.position().mover() as usize];
        let Some(turn) = engine.choose(&game, level, seed, None, &Stop::default()) else { break };
        moments.extend((!game.position().can_capture()).then(|| game.clone()));
        game.play(turn).expect("the engine plays legal turns");
    }
    moments
}

pub fn value(engine: &mut Engine, game: &Game, turn: Turn) -> i32 {
    let mut after = game.clone();
    after.play(turn).expect("the turn is legal");
    let reply = engine.search(&after, NODES, &Stop::default());
    reply.map_or(DECISIVE, |it| -it.score.points().clamp(-DECISIVE, DECISIVE))
}
