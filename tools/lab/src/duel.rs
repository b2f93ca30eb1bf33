//! The match runner.

use anyhow::Context;
use millstone_engine::{Engine, Limit, Stop};
use millstone_rules::{Game, Rules, Side};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    player::{Player, Style, play_out},
    tally::Tally,
};

/// The search that judges whether an opening is balanced, and how many may be tried for one.
const JUDGING_NODES: u64 = 50_000;
const MOST_TRIES: usize = 1_000;

#[derive(clap::Args)]
#[command(after_help = Style::HELP)]
pub struct Args {
    /// Such as dara or morris,diagonal
    rules: Rules,
    /// The player whose score is given
    first: Style,
    /// Its opponent
    second: Style,
    /// How many openings; twice as many games
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    pairs: u64,
    /// How many random turns make an opening
    #[arg(long, default_value_t = 4)]
    opening: usize,
    /// Keeps only the openings in which the engine finds neither side more than this ahead
    #[arg(long, value_name = "POINTS")]
    balanced: Option<i32>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut players =
        [Player::new(&args.first, args.rules)?, Player::new(&args.second, args.rules)?];
    let mut dice = ChaCha8Rng::seed_from_u64(args.seed);
    let mut tally = Tally::default();
    let bar = crate::progress::bar(args.pairs);
    for _ in 0..args.pairs {
        let opening = (0..MOST_TRIES)
            .map(|_| random_opening(args.rules, args.opening, &mut dice))
            .find(|opening| args.balanced.is_none_or(|most| is_balanced(opening, most)))
            .context("no opening is that well balanced")?;
        let mut play_as = |side| play(opening.clone(), &mut players, side, dice.random());
        tally.add([play_as(Side::White)?, play_as(Side::Black)?]);
        bar.set_message(tally.to_string());
        bar.inc(1);
    }
    bar.finish_and_clear();
    let [first, second] = players.map(|player| player.mean_turn().as_secs_f64() * 1000.0);
    let [white, black] = Side::BOTH.map(|side| tally.percent_as(side));
    println!("score {tally}; {white:.1} % as White and {black:.1} % as Black");
    println!("mean turn {first:.2} ms against {second:.2} ms");
    Ok(())
}

pub fn random_opening(rules: Rules, turns: usize, dice: &mut impl Rng) -> Game {
    let mut game = Game::new(rules, Side::White);
    while game.turns().len() < turns
        && let Some(&turn) = game.legal_turns().choose(dice)
    {
        game.play(turn).expect("the turn is legal");
    }
    game
}

fn is_balanced(game: &Game, most: i32) -> bool {
    let analysis =
        Engine::without_supplements().search(game, Limit::Nodes(JUDGING_NODES), &Stop::default());
    analysis.is_some_and(|it| it.score.points().abs() <= most)
}

/// Plays `game` out with the first player as `side`, and returns its half points.
fn play(mut game: Game, players: &mut [Player; 2], side: Side, seed: u64) -> anyhow::Result<u8> {
    let mut seated = players.each_mut();
    seated.rotate_left(side as usize);
    play_out(&mut game, seated, seed)?;
    let winner = game.outcome().and_then(|outcome| outcome.winner());
    Ok(winner.map_or(1, |winner| if winner == side { 2 } else { 0 }))
}
