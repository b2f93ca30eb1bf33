//! How Match me settles against a fixed level.

use millstone_engine::{Engine, Level, Matcher, Stop};
use millstone_rules::{Game, Rules, Side};

/// The games that it is given to settle, which do not count towards its score.
const SETTLING: u64 = 10;

#[derive(clap::Args)]
pub struct Args {
    /// Such as dara or morris,diagonal
    rules: Rules,
    /// The level that stands in for the player, from 1 to 5
    #[arg(value_parser = clap::value_parser!(u8).range(1..=5))]
    level: u8,
    /// How many times it starts afresh
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// How many games of each run count, after the first ten
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
}

pub fn run(args: &Args) {
    let (level, length) = (Level::ALL[usize::from(args.level) - 1], SETTLING + args.games);
    let (mut engine, stop, mut half_points) = (Engine::new(), Stop::default(), 0);
    for run in 0..args.runs {
        let (mut matcher, mut strengths) = (Matcher::default(), Vec::new());
        for (number, &player) in (0..length).zip(Side::BOTH.iter().cycle()) {
            let (strength, seed) = (matcher.strength(), run * length + number);
            let mut game = Game::new(args.rules, Side::White);
            while let Some(turn) = match game.position().mover() == player {
                true => engine.choose(&game, level, seed, None, &stop),
                false => engine.choose_at(&game, strength, seed, None, &stop),
            } {
                game.play(turn).expect("the engine plays legal turns");
            }
            let won = |side| game.outcome().and_then(|it| it.winner()) == Some(side);
            let result = won(!player).cmp(&won(player));
            half_points += if number < SETTLING { 0 } else { 1 + result as i32 };
            matcher = matcher.after(result.reverse());
            strengths.push(matcher.strength().percent());
        }
        println!("strength after each game, in per cent: {strengths:?}");
    }
    let score = 50.0 * f64::from(half_points) / (args.runs * args.games) as f64;
    println!("after the first {SETTLING} games Match me scores {score:.1} % against {level:?}");
}
