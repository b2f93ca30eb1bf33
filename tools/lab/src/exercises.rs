//! Finds positions in which the turns that the coach accepts all have one merit.

use millstone_coach::{Merit, merits, scrutinise};
use millstone_engine::{Engine, Level, Limit, Stop};
use millstone_rules::{Game, Position, Rules, Side, Turn};

use crate::placing::{placing_moments, value};

/// With more right answers than this there is nothing to find.
const MOST_ANSWERS: usize = 4;
/// At a glance, the best turn leaves White within this many points, and beats every turn without
/// its merit by the margin. Only then is every turn judged at length.
const OPEN_GAME: std::ops::Range<i32> = -60..220;
const MARGIN: i32 = 30;
const GLANCE: Limit = Limit::Nodes(6_000);
/// With fewer stones in hand, the board is too full for a learner to read.
const LEAST_IN_HAND: u8 = 3;

#[derive(clap::Args)]
pub struct Args {
    /// dara or morris
    rules: Rules,
    /// How many to find for each merit
    #[arg(long, default_value_t = 5)]
    count: usize,
    /// Looks only for these merits, such as Central
    #[arg(long, value_delimiter = ',')]
    merits: Vec<String>,
    #[arg(long, default_value_t = 1000)]
    games: u64,
}

pub fn run(args: &Args) {
    let (mut engine, mut found) = (Engine::new(), Vec::new());
    for seed in 0..args.games {
        let level = [Level::Medium, Level::Expert][seed as usize / 2 % 2];
        let moments = placing_moments(args.rules, level, seed).into_iter().map(|it| *it.position());
        for position in moments.filter(|it| it.mover() == Side::White) {
            let is_wanted = |&merit: &Merit| {
                found.iter().filter(|&&(it, _)| it == merit).count() < args.count
                    && (args.merits.is_empty() || args.merits.contains(&format!("{merit:?}")))
                    && !found.contains(&(merit, seed))
            };
            if let Some(merit) = chief_merit(&mut engine, &position).filter(is_wanted)
                && stands_out(&mut engine, &position, merit)
                && let Some(answers) = answers(&mut engine, &position, merit)
            {
                let answers =
                    Vec::from_iter(answers.iter().map(|&it| position.board().write_turn(it)));
                println!("{merit:?}\t{position}\t{}", answers.join(" "));
                found.push((merit, seed));
            }
        }
    }
}

/// That of the best turn, where the board is still open and nothing is threatened, or it blocks.
fn chief_merit(engine: &mut Engine, position: &Position) -> Option<Merit> {
    let game =
        Some(Game::from(*position)).filter(|_| position.hand(Side::White) >= LEAST_IN_HAND)?;
    let glance = engine.search(&game, GLANCE, &Stop::default())?;
    let (merit, _) = *merits(position, glance.best).first()?;
    let is_plain = merit == Merit::Blocks || !position.with_other_mover().can_capture();
    (is_plain && OPEN_GAME.contains(&glance.score.points())).then_some(merit)
}

/// Whether at a glance no turn without `merit` comes close to the best.
fn stands_out(engine: &mut Engine, position: &Position, merit: Merit) -> bool {
    let game = Game::from(*position);
    let (with, without) = game.legal_turns().into_iter().partition(|&it| has(position, it, merit));
    let mut best = |turns: Vec<Turn>| turns.into_iter().map(|it| value(engine, &game, it)).max();
    best(with).zip(best(without)).is_some_and(|(with, without)| with >= without + MARGIN)
}

/// The turns that the coach accepts, if they are few and all have `merit`.
fn answers(engine: &mut Engine, position: &Position, merit: Merit) -> Option<Vec<Turn>> {
    let mut answers = Vec::new();
    for turn in position.turns() {
        let mut game = Game::from(*position);
        game.play(turn).ok()?;
        if scrutinise(engine, &game, 0, &Stop::default())?.is_about_best() {
            answers.push(turn);
            if !has(position, turn, merit) || answers.len() > MOST_ANSWERS {
                return None;
            }
        }
    }
    Some(answers)
}

fn has(position: &Position, turn: Turn, merit: Merit) -> bool {
    merits(position, turn).iter().any(|&(it, _)| it == merit)
}
