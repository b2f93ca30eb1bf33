//! Plays games and looks for forced wins in them.

use std::{collections::HashSet, iter, ops::RangeInclusive};

use indicatif::{ProgressBar, ProgressStyle};
use millstone_engine::Prover;
use millstone_rules::{Game, Phase, Position, Side};
use millstone_studies::Pack;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{
    find::Find,
    lesson::{self, Lesson},
    player::{self, lead, room, telling_lead},
    words::Words,
};

/// A side with this few steps open is worth trying to blockade.
const CRAMPED: u32 = 3;

/// With flights on the board, a longer win than this has too many branches for a person to see.
const LONGEST_FLIGHT: u32 = 3;

/// A find, and every lesson that is true of it.
pub struct Candidate {
    pub find: Find,
    pub quality: i32,
    pub lessons: Vec<Lesson>,
}

/// The budgets to look for, and in how many positions. Short wins cost less to find.
fn plan(pack: Pack) -> &'static [(RangeInclusive<u32>, u64)] {
    match pack {
        Pack::Course => &[(1..=3, 500_000)],
        Pack::Dara => &[(4..=4, 100_000), (4..=5, 30_000), (4..=6, 14_000)],
        Pack::Morris => &[(2..=3, 60_000), (4..=4, 50_000), (4..=5, 22_000)],
        Pack::DaraLibrary | Pack::MorrisLibrary => &[],
    }
}

/// The candidates for `pack`, best first. No two mirror each other.
pub fn prospect(pack: Pack, words: &Words, seed: u64, effort: u16) -> Vec<Candidate> {
    let rules = pack.rules();
    let (mut prover, mut shapes, mut candidates) = (Prover::new(), HashSet::new(), Vec::new());
    for (budgets, positions) in plan(pack) {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream((*budgets.end()).into());
        let games = iter::repeat_with(|| player::play(rules, &mut random));
        let moments = games.flat_map(|game| promising_moments(game, *budgets.end()));
        let count = positions * u64::from(effort) / 100;
        for game in progress_bar(pack, budgets, count).wrap_iter(moments.take(count as usize)) {
            let find = Find::at(game, budgets, &mut prover);
            if let Some(find) = find.filter(|find| shapes.insert(find.shape())) {
                let lessons = lesson::lessons(&find, words, &mut prover);
                candidates.push(Candidate { quality: find.quality(), find, lessons });
            }
        }
    }
    candidates.sort_by_key(|candidate| -candidate.quality);
    candidates
}

/// The game up to each position in which White might force a win within `budget`.
fn promising_moments(game: Game, budget: u32) -> Vec<Game> {
    let exchanged =
        game.rules().either_side_starts().then(|| player::with_colours_exchanged(&game));
    let mut moments = Vec::new();
    for game in iter::once(game).chain(exchanged) {
        let positions = game.positions().iter().enumerate();
        let promising = positions.filter(|(_, position)| is_promising(position, budget));
        moments.extend(promising.map(|(turns, _)| game.prefix(turns)));
    }
    moments
}

fn is_promising(position: &Position, budget: u32) -> bool {
    if position.mover() != Side::White || lead(position) > telling_lead(position.rules()) {
        return false;
    }
    let within_reach = position.remaining(Side::Black) <= budget + 2;
    if Side::BOTH.into_iter().any(|side| position.phase(side) == Phase::Flying) {
        return within_reach && budget <= LONGEST_FLIGHT;
    }
    let rules = position.rules();
    let has_a_mill = !position.board().lined_up(position.stones(Side::White)).is_empty();
    let cramped = position.hand(Side::Black) <= 1 && room(position, Side::Black) <= CRAMPED;
    let may_blockade = cramped && !rules.passes_when_blocked();
    // Where a stone may go straight back, quick captures come from a mill that opens and closes.
    may_blockade || within_reach && (has_a_mill || rules.bans_going_back())
}

fn progress_bar(pack: Pack, budgets: &RangeInclusive<u32>, positions: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg:24} {wide_bar} {pos}/{len} positions, {eta}");
    ProgressBar::new(positions)
        .with_style(style.expect("the template is well formed"))
        .with_message(format!("{}, wins in up to {}", pack.id(), budgets.end()))
}
