//! Games between the app's own levels, and the moments in them at which White might force a win.

use millstone_engine::{Engine, Level, Stop};
use millstone_rules::{Game, Phase, Position, Rules, Side};
use rand::{Rng, seq::IndexedRandom};

use crate::player::{lead, room, with_colours_exchanged};

/// White's level and Black's. Easy is left out, since it does not try.
const PAIRINGS: [[Level; 2]; 6] = [
    [Level::Medium, Level::Medium],
    [Level::Medium, Level::Hard],
    [Level::Hard, Level::Medium],
    [Level::Hard, Level::Hard],
    [Level::Hard, Level::Hard],
    [Level::Hard, Level::Expert],
];

/// A game is given up once it drifts for this many turns, or a side leads by this many stones.
const LONGEST_LULL: u16 = 24;
const ROUT: i32 = 3;

/// How many times the end of a game is played again.
const REPLAYS: usize = 12;
const PLACING_REPLAYS: usize = 150;

/// With more stones than this, Black outlasts any budget unless it is blocked in.
const WITHIN_REACH: u32 = 6;
/// A side with this few steps open is worth trying to blockade.
const CRAMPED: u32 = 4;

/// The positions that are worth a search, each with its game, from one opening.
///
/// Few games stay close to the end. So when one is decided, it is taken back to where it was last
/// level, and played on from there with other dice.
pub fn moments(rules: Rules, engine: &mut Engine, random: &mut impl Rng) -> Vec<Game> {
    let mut game = Game::new(rules, rules.first_mover(|| random.random()));
    let mut moments = Vec::new();
    for _ in 0..=REPLAYS {
        play_on(&mut game, usize::MAX, engine, random, &mut moments);
        let last_level = game.positions().iter().rposition(|position| lead(position) == 0);
        game.truncate(last_level.unwrap_or(0).saturating_sub(random.random_range(0..8)));
    }
    moments
}

/// Those of the [`moments`] at which White does not fly, since most wins in Morris are flights.
pub fn sliding_moments(rules: Rules, engine: &mut Engine, random: &mut impl Rng) -> Vec<Game> {
    let mut moments = moments(rules, engine, random);
    moments.retain(|game| game.position().phase(Side::White) == Phase::Sliding);
    moments
}

/// The same for the last placements, where a blockade can already be forced.
///
/// That is rare. So the opening in which Black had least room is played again and again, each time
/// from another of its turns.
pub fn cramped_moments(rules: Rules, engine: &mut Engine, random: &mut impl Rng) -> Vec<Game> {
    let last_round = 2 * usize::from(rules.stones() - 1);
    let (mut tightest, mut least_room) = (Game::new(rules, Side::White), u32::MAX);
    let mut moments = Vec::new();
    for _ in 0..PLACING_REPLAYS {
        let mut game = tightest.prefix(random.random_range(0..=tightest.turns().len() * 7 / 8));
        play_on(&mut game, last_round, engine, random, &mut moments);
        let room = room(game.position(), Side::Black);
        if game.turns().len() == last_round && room <= least_room {
            (tightest, least_room) = (game, room);
        }
    }
    moments
}

fn play_on(
    game: &mut Game,
    most_turns: usize,
    engine: &mut Engine,
    random: &mut impl Rng,
    moments: &mut Vec<Game>,
) {
    let (levels, seed) = (PAIRINGS.choose(random).expect("there are some"), random.random());
    let is_close = |at: &Position| at.quiet() < LONGEST_LULL && lead(at).abs() <= ROUT;
    while game.turns().len() < most_turns && is_close(game.position()) {
        let level = levels[usize::from(game.position().mover() == Side::Black)];
        let Some(turn) = engine.choose(game, level, seed, None, &Stop::default()) else { break };
        game.play(turn).expect("the engine plays legal turns");
        moments.extend(moment(game));
    }
}

/// The game with White to move, if it can be seen so and the side to move has prospects.
fn moment(game: &Game) -> Option<Game> {
    let position = game.position();
    if game.outcome().is_some() || game.occurrences() > 1 || !is_promising(position) {
        return None;
    }
    match position.mover() {
        Side::White => Some(game.clone()),
        Side::Black => game.rules().either_side_starts().then(|| with_colours_exchanged(game)),
    }
}

fn is_promising(position: &Position) -> bool {
    let defender = !position.mover();
    let hand = u32::from(position.hand(defender));
    let cramped = hand <= 3 && room(position, defender) <= CRAMPED + 2 * hand.min(1);
    let may_blockade = cramped && !position.rules().passes_when_blocked();
    let within_reach = position.remaining(defender) <= WITHIN_REACH;
    (-1..=ROUT).contains(&lead(position)) && (may_blockade || within_reach)
}
