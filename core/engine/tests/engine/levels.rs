use std::{collections::HashMap, iter, time::Duration};

use millstone_engine::{Engine, Level, Limit, Matcher, Stop};
use millstone_rules::{BySide, Game, Points, Position, Rules, Side};

use crate::games::{self, chosen, moments};

fn morris_moments() -> impl Iterator<Item = Game> {
    let rules = Rules::all().into_iter().filter(|rules| rules.morris_board().is_some());
    rules.zip(0..).flat_map(|(rules, seed)| moments(games::random(rules, seed)))
}

/// Where the opponent would capture, found the slow way.
fn threats(position: &Position) -> Points {
    let turns = position.with_other_mover().turns().into_iter();
    turns.filter(|turn| turn.capture().is_some()).map(|turn| turn.arrivals()).collect()
}

#[test]
fn morris_easy_is_uniform_over_turns_and_not_over_points() {
    // Closing the mill is three of the turns, one for each kukri that it can take.
    let game = games::from_text("morris", "WW./B../.B./.....B/W../.../... w 6 6 0");
    let turns = game.legal_turns();
    let mut counts = HashMap::new();
    for seed in 0..200 * turns.len() as u64 {
        *counts.entry(chosen(&game, Level::Easy, seed).unwrap()).or_insert(0.0) += 1.0;
    }
    assert_eq!((counts.len(), turns.len()), (20, 20));
    let chi_squared: f64 = counts.values().map(|n: &f64| (n - 200.0).powi(2) / 200.0).sum();
    assert!(chi_squared < 43.8, "{chi_squared} is past the 99.9th percentile");
}

#[test]
fn morris_medium_closes_a_mill_or_else_blocks_a_single_threat() {
    let (mut closed, mut blocked) = (0, 0);
    for (game, seed) in morris_moments().zip(0..) {
        let (turns, threats) = (game.legal_turns(), threats(game.position()));
        let turn = chosen(&game, Level::Medium, seed).unwrap();
        if turns.iter().any(|turn| turn.capture().is_some()) {
            assert!(turn.capture().is_some(), "{}", game.position());
            closed += 1;
        } else if threats.len() == 1 && turns.iter().any(|turn| turn.arrivals().covers(threats)) {
            assert!(turn.arrivals().covers(threats), "{}", game.position());
            blocked += 1;
        }
    }
    assert!(closed > 100 && blocked > 100, "{closed} closed, {blocked} blocked");
}

#[test]
fn a_choice_does_not_depend_on_what_was_searched_before() {
    let (mut used, stop) = (Engine::new(), Stop::default());
    for rules in [Rules::Dara, Rules::MORRIS] {
        // Master answers soonest in the opening.
        for (level, turns) in Level::ALL.into_iter().zip([30, 26, 14, 28, 3]) {
            let game = games::random(rules, 1).prefix(turns);
            used.search(&game, Limit::Nodes(20_000), &stop).unwrap();
            assert_eq!(used.choose(&game, level, 7, None, &stop), chosen(&game, level, 7));
        }
    }
}

#[test]
fn a_level_has_a_legal_turn_until_the_game_is_over_even_with_no_time() {
    let (mut engine, stop) = (Engine::new(), Stop::default());
    for (rules, level) in Rules::all().into_iter().zip(Level::ALL.into_iter().rev().cycle()) {
        let mut game = Game::new(rules, Side::Black);
        while let Some(turn) = engine.choose(&game, level, 3, Some(Duration::ZERO), &stop) {
            game.play(turn).unwrap();
        }
        assert!(game.outcome().is_some());
    }
}

#[test]
fn morris_medium_takes_a_kukri_that_was_about_to_close_a_mill() {
    let game = games::from_text("morris", "WW./.../..B/....../..W/.../BB. w 6 6 0");
    for seed in 0..20 {
        let next = game.position().after(chosen(&game, Level::Medium, seed).unwrap());
        assert_eq!(
            (next.remaining(Side::Black), threats(&next.with_other_mover())),
            (8, Points::NONE)
        );
    }
}

/// Plays `game` out, and says who won.
fn winner(mut game: Game, levels: BySide<Level>, seed: u64) -> Option<Side> {
    while let Some(turn) = chosen(&game, levels[game.position().mover()], seed) {
        game.play(turn).unwrap();
    }
    game.outcome().unwrap().winner()
}

#[test]
fn each_level_up_to_expert_beats_the_one_below() {
    for rules in [Rules::Dara, Rules::MORRIS] {
        for pair in Level::ALL[..4].windows(2) {
            let levels = BySide { white: pair[1], black: pair[0] };
            let half_points = |(&first, seed)| match winner(Game::new(rules, first), levels, seed) {
                Some(Side::White) => 2,
                Some(Side::Black) => 0,
                None => 1,
            };
            let percent: u32 = Side::BOTH.iter().cycle().zip(0..50).map(half_points).sum();
            assert!(percent >= 70, "{rules}: {:?} scored {percent} %", pair[1]);
        }
    }
}

#[test]
fn the_weak_levels_finish_a_won_game() {
    let dara = games::from_text("dara", "W.W..B/.W.W../W...W./.B..../W.B..B w 0 0 0 - -");
    let morris = games::from_text("morris", "WW./W.B/.W./B.W..W/.B./W../.WB w 0 0 0");
    let grounded = games::from_text("morris,no-flying", "..W/W../.../.B..WB/.W./.../B.W w 0 0 0");
    let (all, thinking) = (&Level::ALL[..4], &Level::ALL[1..4]);
    for (game, levels) in [(dara, all), (morris, thinking), (grounded, thinking)] {
        for (&white, seed) in levels.iter().flat_map(|level| iter::repeat(level).zip(0..12)) {
            let levels = BySide { white, black: Level::Hard };
            assert_eq!(winner(game.clone(), levels, seed), Some(Side::White), "{white:?}, {seed}");
        }
    }
}

#[test]
fn no_opening_comes_up_more_than_five_times_in_a_hundred_seeds() {
    for (rules, level) in [(Rules::Dara, Level::Expert), (Rules::MORRIS, Level::Expert)] {
        let mut counts = HashMap::new();
        for seed in 0..100 {
            let mut game = Game::new(rules, Side::White);
            (0..4).for_each(|_| game.play(chosen(&game, level, seed).unwrap()).unwrap());
            *counts.entry(game.turns().to_vec()).or_insert(0) += 1;
        }
        assert!(counts.values().all(|&count| count <= 5), "{rules}, {level:?}");
    }
}

#[test]
fn match_me_settles_against_each_weak_level_and_then_scores_about_half() {
    let (mut engine, stop) = (Engine::new(), Stop::default());
    for rules in [Rules::Dara, Rules::MORRIS] {
        let mut settled = Vec::new();
        for &level in &Level::ALL[..3] {
            let (mut matcher, mut half_points) = (Matcher::default(), 0);
            for (seed, &first) in (0..110).zip(Side::BOTH.iter().cycle()) {
                let (mut game, strength) = (Game::new(rules, first), matcher.strength());
                while let Some(turn) = match game.position().mover() {
                    Side::White => engine.choose(&game, level, seed, None, &stop),
                    Side::Black => engine.choose_at(&game, strength, seed, None, &stop),
                } {
                    game.play(turn).unwrap();
                }
                let won = |side| game.outcome().unwrap().winner() == Some(side);
                let result = won(Side::White).cmp(&won(Side::Black));
                matcher = matcher.after(result);
                half_points += if seed < 10 { 0 } else { 1 + result as i32 };
            }
            assert!((80..=120).contains(&half_points), "{rules}, {level:?}: {half_points} of 200");
            settled.push(matcher.strength());
        }
        assert!(settled[0] < settled[2], "{rules}: {settled:?}");
    }
}
