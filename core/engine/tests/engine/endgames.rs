use millstone_engine::{EndgameResult, Engine, Forced, Level, Limit, Stop, probe};
use millstone_rules::{Game, NamedGame, Outcome, Position, Rules, Turn, Victory};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::games::{self, chosen};

pub fn known() -> impl Iterator<Item = (Position, Option<EndgameResult>)> {
    rows(include_str!("../data/endgames.tsv"))
}

pub fn rows(table: &str) -> impl Iterator<Item = (Position, Option<EndgameResult>)> {
    let rows = table.lines().filter(|row| !row.starts_with('#'));
    rows.map(|row| {
        let (position, value) = row.split_once('\t').unwrap();
        let ending = match value.split_once(' ') {
            Some(("win", turns)) => EndgameResult::Win(turns.parse().unwrap()),
            Some(("loss", turns)) => EndgameResult::Loss(turns.parse().unwrap()),
            _ => {
                assert_eq!(value, "draw");
                EndgameResult::Draw
            }
        };
        (Position::read(Rules::MORRIS, position).unwrap(), Some(ending))
    })
}

/// The tables' value, or a loss on the spot for a side that is down to two.
fn value(position: &Position) -> EndgameResult {
    if position.outcome().is_some() { EndgameResult::Loss(0) } else { probe(position).unwrap() }
}

fn losing_turns(position: &Position) -> usize {
    let loses = |turn: &Turn| matches!(value(&position.after(*turn)), EndgameResult::Win(_));
    position.turns().into_iter().filter(loses).count()
}

#[test]
fn the_tables_agree_with_an_independent_solver_however_the_board_is_turned() {
    assert!(known().count() > 40);
    for (position, ending) in known() {
        for symmetry in position.board().symmetries() {
            assert_eq!(probe(&position.mapped(symmetry)), ending, "{position}");
        }
    }
}

#[test]
fn every_value_follows_from_the_values_one_turn_later() {
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let rules = [Rules::MORRIS, Rules::MORRIS, Rules::Named(NamedGame::Lasker)].into_iter().cycle();
    for (rules, sizes) in rules.zip([(3, 3), (3, 4), (4, 3), (4, 4)].repeat(1_000)) {
        let position = games::scattered(rules, sizes, &mut dice);
        let options = position.turns().into_iter().map(|turn| match value(&position.after(turn)) {
            EndgameResult::Loss(turns) => (100 - turns as i32, EndgameResult::Win(turns + 1)),
            EndgameResult::Draw => (0, EndgameResult::Draw),
            EndgameResult::Win(turns) => (turns as i32 - 100, EndgameResult::Loss(turns + 1)),
        });
        let best =
            options.max_by_key(|&(merit, _)| merit).map_or(EndgameResult::Loss(0), |(_, end)| end);
        assert_eq!(probe(&position), Some(best), "{position}");
    }
}

#[test]
fn the_tables_know_only_the_standard_board_with_flying_and_empty_hands() {
    let text = ".../.../WBB/..WW../..B/.../... b 0 0 0";
    let probed = |rules, text| probe(games::from_text(rules, text).position());
    assert_eq!(probed("morris,pairs,quiet=100", text), Some(EndgameResult::Win(25)));
    assert_eq!(probed("lasker", text), Some(EndgameResult::Win(25)));
    assert_eq!(probed("lasker", ".../.../WBB/..WW../..B/.../... b 1 0 0"), None);
    assert_eq!(probed("twelve", text), None);
    assert_eq!(probed("morabaraba", ".../.../WBB/..WW../..B/.../... b 0 0 0 - -"), None);
    assert_eq!(probed("morris,no-flying", text), None);
    assert_eq!(probed("morris,diagonal", text), None);
    assert_eq!(probed("morris", ".../.../WBB/..WW../..B/.../... b 1 1 0"), None);
    assert_eq!(probed("morris", "BB./.../WBB/..WW../..B/.../... b 0 0 0"), None);
}

#[test]
fn master_wins_by_a_shortest_line_against_the_longest_defence() {
    for (position, ending) in known() {
        let Some(EndgameResult::Win(turns)) = ending else { continue };
        let mut game = Game::from(position);
        while let Some(turn) = chosen(&game, Level::Master, 0) {
            game.play(turn).unwrap();
        }
        assert_eq!(game.outcome().and_then(Outcome::winner), Some(position.mover()), "{position}");
        assert_eq!(game.turns().len(), turns as usize, "{position}");
    }
}

#[test]
fn a_win_counts_only_if_it_comes_before_the_no_progress_draw() {
    let forced = |quiet: u32| {
        let game =
            games::from_text("morris", &format!(".../.../WBB/..WW../..B/.../... b 0 0 {quiet}"));
        Engine::new().search(&game, Limit::Nodes(20_000), &Stop::default()).unwrap().score.forced()
    };
    assert_eq!(forced(25), Some(Forced::Win(13)));
    assert_eq!(forced(26), None);
}

#[test]
fn a_long_win_is_still_converted_when_a_capture_restarts_the_count() {
    // The win takes 33 turns, and only 30 are left.
    let mut game = games::from_text("morris", ".../.../WBB/....W./.B./..W/..W b 0 0 20");
    while let Some(turn) = chosen(&game, Level::Master, 0) {
        game.play(turn).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Win(game.start().mover(), Victory::Reduced)));
}

#[test]
fn a_draw_is_held_with_the_turn_that_leaves_the_most_ways_to_go_wrong() {
    for (position, _) in known().filter(|&(_, ending)| ending == Some(EndgameResult::Draw)) {
        let next = position.after(chosen(&Game::from(position), Level::Master, 0).unwrap());
        let others = position.turns().into_iter().map(|turn| position.after(turn));
        let most = others
            .filter(|other| value(other) == EndgameResult::Draw)
            .map(|o| losing_turns(&o))
            .max();
        assert_eq!(
            (value(&next), Some(losing_turns(&next))),
            (EndgameResult::Draw, most),
            "{position}"
        );
    }
}
