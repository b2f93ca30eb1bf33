//! Each test spoils a sound study in one way.

use millstone_checker::{Fault, Play, Study, check_course, check_distinct};

use crate::packs::{COURSE, MORRIS, read};

/// A win in two from each game.
fn sound() -> [Study; 2] {
    [COURSE, MORRIS].map(|pack| read(pack).into_iter().find(|study| study.budget == 2).unwrap())
}

#[track_caller]
fn assert_rejected(spoil: impl Fn(&mut Study), is_expected: impl Fn(&Fault) -> bool) {
    for mut study in sound() {
        spoil(&mut study);
        let fault = study.check().unwrap_err();
        assert!(is_expected(&fault), "{}: {fault}", study.id);
    }
}

#[test]
fn a_budget_that_is_too_small() {
    assert_rejected(|study| study.budget -= 1, |fault| *fault == Fault::NoWin);
}

#[test]
fn a_budget_that_is_too_large() {
    assert_rejected(|study| study.budget += 1, |fault| *fault == Fault::ShorterWin);
}

#[test]
fn a_game_with_an_illegal_turn() {
    let place_twice =
        |study: &mut Study| study.game = format!("{} {}", &study.game[..2], study.game);
    assert_rejected(place_twice, |fault| matches!(fault, Fault::IllegalTurn(_)));
}

#[test]
fn a_game_that_ends_on_blacks_turn() {
    let drop_the_last_turn =
        |study: &mut Study| study.game.truncate(study.game.rfind(' ').unwrap());
    assert_rejected(drop_the_last_turn, |fault| *fault == Fault::NotWhitesTurn);
}

#[test]
fn a_board_that_the_game_does_not_reach() {
    let add_a_stone = |study: &mut Study| study.position = study.position.replacen('.', "B", 1);
    assert_rejected(add_a_stone, |fault| *fault == Fault::WrongBoard);
}

#[test]
fn rules_that_the_checker_does_not_know() {
    assert_rejected(|study| study.rules += ",pairs", |fault| *fault == Fault::UnknownRules);
}

#[test]
fn a_key_that_does_not_win() {
    assert_rejected(|study| study.keys += " a1-a2", |fault| matches!(fault, Fault::WrongKeys(_)));
}

#[test]
fn a_solution_that_stops_short() {
    assert_rejected(|study| study.solution.truncate(5), |fault| *fault == Fault::WrongSolution);
}

#[test]
fn a_wrong_count_of_planning_states() {
    let is_miscount = |fault: &Fault| matches!(fault, Fault::WrongPlanningStates(_));
    assert_rejected(|study| study.planning_states = Some(7), is_miscount);
}

/// The game goes on to meet the position after the key twice, and comes back to the same board.
#[test]
fn a_key_that_would_repeat_a_position_for_the_third_time() {
    let goes_on =
        |game: &str| Play::replay("morris", "w", game).is_ok_and(|p| p.result().is_none());
    let points = ('a'..='g').flat_map(|file| (1..=7).map(move |rank| format!("{file}{rank}")));
    let slides: Vec<_> = points
        .clone()
        .flat_map(|from| points.clone().map(move |to| format!("{from}-{to}")))
        .collect();
    let back = |slide: &str| format!("{}-{}", &slide[3..], &slide[..2]);
    let spoil = |study: Study| {
        let (key, after_key) = (&study.keys, format!("{} {}", study.game, study.keys));
        let black = slides.iter().find(|black| goes_on(&format!("{after_key} {black}")))?;
        let (unblack, unkey) = (back(black), back(key));
        let mut detours = slides.iter().map(|white| {
            let unwhite = back(white);
            format!("{after_key} {black} {white} {unblack} {unwhite} {black} {unkey} {unblack}")
        });
        detours.find(|game| goes_on(game)).map(|game| Study { game, ..study })
    };
    let mut with_a_quiet_key = read(MORRIS).into_iter().filter(|study| study.keys.len() == 5);
    assert_eq!(with_a_quiet_key.find_map(spoil).unwrap().check(), Err(Fault::NoWin));
}

#[test]
fn a_course_out_of_order() {
    let mut course = read(COURSE);
    course.swap(5, 6);
    assert_eq!(check_course(&course), Err(Fault::NoStepUp(course[6].id.clone())));
}

#[test]
fn a_mirror_image_or_a_reused_id() {
    let [dara, morris] = sound();
    let flip_ranks = |study: &Study, top: u8| {
        let flip = |b: u8| char::from(if b.is_ascii_digit() { top - b + b'1' } else { b });
        Study {
            id: "mirror".to_owned(),
            game: study.game.bytes().map(flip).collect(),
            ..study.clone()
        }
    };
    for twins in [
        [dara.clone(), flip_ranks(&dara, b'5')],
        [morris.clone(), flip_ranks(&morris, b'7')],
        [dara.clone(), Study { id: dara.id, ..morris }],
    ] {
        assert_eq!(check_distinct(&twins), Err(Fault::Twin(twins[1].id.clone())));
    }
}
