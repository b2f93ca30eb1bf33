use millstone_player::Player;
use millstone_rules::{Side, Turn};
use millstone_studies::{Pack, Study};
use millstone_view::{Action, Keystroke, Screen, TraceKind};

use crate::solver::{Solver, winning};

fn course() -> &'static [Study] {
    Pack::Course.studies()
}

/// The first study of several turns that has a losing first turn of this kind, and that turn.
fn with_mistake(is_of_kind: impl Fn(Turn, &[Turn]) -> bool) -> (Solver, Turn) {
    let mistake_in = |study: &'static Study| {
        let (game, wins) = (study.game(), winning(&study.game(), study.budget()));
        let turn = game
            .legal_turns()
            .into_iter()
            .find(|turn| !wins.contains(turn) && is_of_kind(*turn, &wins))?;
        Some((Solver::of(study), turn))
    };
    course().iter().filter(|study| study.budget() > 1).find_map(mistake_in).unwrap()
}

fn listed(player: &Player) -> Vec<(i32, bool)> {
    let Screen::Studies { studies } = player.screen() else { panic!("not at the studies") };
    studies.packs[0].studies.iter().take(3).map(|row| (row.stars, row.locked)).collect()
}

#[test]
fn every_study_is_solved_in_order_through_the_apps_actions() {
    for pack in Pack::ALL {
        let mut solver = Solver::of(&pack.studies()[0]);
        for study in pack.studies() {
            (solver.study, solver.game) = (study, study.game());
            assert_eq!(
                solver.player.play().title,
                format!("{}. {}", study.number(), study.title("en"))
            );
            solver.solve();
            assert_eq!(
                solver.player.ending(),
                format!("Solved with three stars: {}", study.lesson("en"))
            );
            assert_eq!(solver.turns_left(), 0, "the defender resists to the end of {}", study.id());
            solver.player.act(Action::Next);
        }
    }
}

#[test]
fn a_second_winning_line_is_accepted() {
    let has_two =
        |study: &&Study| study.budget() > 1 && winning(&study.game(), study.budget()).len() > 1;
    let mut solver = Solver::of(Study::all().find(has_two).unwrap());
    (0..2).for_each(|_| solver.player.press("Hint"));
    let hinted = solver.traced(TraceKind::Suggested).unwrap();
    solver.make(
        winning(&solver.game, solver.turns_left())
            .into_iter()
            .find(|&turn| turn != hinted)
            .unwrap(),
    );
    assert_eq!(
        (solver.player.warning(), solver.player.news()),
        ("", "Right: the win is still forced.")
    );
    solver.solve();
    assert_eq!(solver.stars(), Some(1));
}

#[test]
fn a_hint_is_for_the_position_on_the_board() {
    let mut solver = Solver::of(course().last().unwrap());
    solver.make(winning(&solver.game, 3)[0]);
    solver.player.press("Hint");
    assert!(winning(&solver.game, 2).contains(&solver.traced(TraceKind::Suggested).unwrap()));
}

#[test]
fn a_wrong_slide_or_capture_leaves_no_win_and_its_refutation_holds() {
    let wrong_slide = with_mistake(|turn, _| turn.capture().is_none());
    let wrong_capture =
        with_mistake(|turn, wins| wins.iter().any(|win| win.with_capture(turn.capture()) == turn));
    for (mut solver, mistake) in [wrong_slide, wrong_capture] {
        solver.make(mistake);
        assert_eq!(solver.player.warning(), "No forced win is left.");
        solver.player.press("Hint");
        assert_eq!((solver.hints(), solver.traced(TraceKind::Suggested)), ("2 hints left", None));

        let attempt = solver.player.play().clone();
        solver.player.press("Watch the refutation");
        let line = solver.player.listed().replace(['[', ']'], "");
        let turns = Vec::from_iter(line.split(' ').filter(|word| !word.ends_with('.')));
        solver.game.truncate(solver.study.game().turns().len());
        for turn in &turns {
            solver.game.play_text(turn).unwrap();
            if solver.game.position().mover() == Side::White {
                assert_eq!(winning(&solver.game, solver.turns_left()), []);
            }
        }
        assert!(solver.turns_left() == 0 || solver.game.outcome().is_some());
        assert_eq!(
            solver.player.board().stones.len() as u32,
            30 - solver.game.position().empty().len()
        );
        turns[1..].iter().for_each(|_| solver.player.press("Previous"));
        assert_eq!(solver.player.play().coaching, [format!("{} let the win go.", turns[0])]);
        assert_eq!(solver.traced(TraceKind::Latest), Some(mistake));
        solver.player.press("Back to my attempt");
        assert_eq!(*solver.player.play(), attempt);
    }
}

#[test]
fn a_spent_budget_fails_and_an_undo_costs_a_star() {
    let (mut solver, mistake) = with_mistake(|_, _| true);
    solver.make(mistake);
    while solver.player.play().ending.is_none() {
        solver
            .make(*solver.game.legal_turns().iter().find(|turn| turn.capture().is_none()).unwrap());
    }
    assert!(solver.player.ending().starts_with("Not this time"));
    while solver.player.find("Undo").is_some() {
        solver.undo();
    }
    solver.solve();
    assert_eq!(solver.stars(), Some(2));
}

#[test]
fn only_a_confirmed_retry_refunds_hints() {
    let mut solver = Solver::of(course().last().unwrap());
    for left in ["1 hint left", "0 hints left"] {
        solver.player.press("Hint");
        assert_eq!(solver.hints(), left);
        solver.player.press("Play hint");
    }
    assert_eq!(solver.player.find("Hint"), None);
    let board = solver.player.board().clone();
    solver.player.relaunch();
    solver.player.press("Continue study");
    assert_eq!(*solver.player.board(), board);
    for label in ["Undo", "Undo", "Back", "Continue study", "Retry", "Cancel"] {
        solver.player.press(label);
    }
    assert_eq!(solver.hints(), "0 hints left");
    solver.player.press("Retry");
    solver.player.press("Retry");
    assert_eq!(solver.hints(), "2 hints left");
    solver.solve();
    assert_eq!(solver.stars(), Some(1), "a retry does not wash out the hints");
}

#[test]
fn a_hint_whose_cost_cannot_be_saved_is_neither_shown_nor_spent() {
    let mut solver = Solver::of(&course()[0]);
    solver.player.disk().fill();
    solver.player.press("Hint");
    assert_eq!((solver.hints(), solver.traced(TraceKind::Suggested)), ("2 hints left", None));
    assert!(solver.player.notice().starts_with("The device is full"));
    solver.player.disk().mend();
    solver.player.relaunch();
    solver.player.press("Continue study");
    assert_eq!(solver.hints(), "2 hints left");
}

#[test]
fn a_worse_result_never_replaces_a_better_and_unlocks_survive_a_damaged_game() {
    let mut solver = Solver::of(&course()[0]);
    solver.solve();
    for label in ["Retry", "Hint", "Play hint"] {
        solver.player.press(label);
    }
    assert_eq!(solver.stars(), Some(1));
    solver.player.relaunch_after(|player| {
        for file in ["match-dara.json", "attempts.json"] {
            player.disk().put(file, b"\xff{");
        }
    });
    solver.player.press("Studies");
    assert_eq!(listed(&solver.player), [(3, false), (0, false), (0, true)]);
}

#[test]
fn a_locked_study_stays_shut_but_each_days_study_is_open() {
    let mut player = Player::new();
    player.press("Studies");
    player.act(Action::OpenStudy { id: course()[1].id().to_owned() });
    assert_eq!(listed(&player), [(0, false), (0, true), (0, true)]);
    for (hours_ahead, day) in [(0, 20_812), (13, 20_813)] {
        player.now.utc_offset_seconds = hours_ahead * 3600;
        player.act(Action::Poll);
        player.press("Study of the day");
        assert_eq!(player.play().title, format!("Study {}", Study::of_the_day(day).number()));
        player.press("Back");
    }
}

fn library_study(budget: u32) -> &'static Study {
    Pack::DaraLibrary.studies().iter().find(|study| study.budget() == budget).unwrap()
}

#[test]
fn only_the_course_is_locked() {
    let mut player = Player::new();
    player.press("Studies");
    let Screen::Studies { studies } = player.screen() else { panic!("not at the studies") };
    let locks = studies.packs.iter().map(|it| it.studies.iter().filter(|row| row.locked).count());
    assert_eq!(Vec::from_iter(locks), [19, 0, 0]);
    player.act(Action::OpenStudy { id: Pack::MorrisLibrary.studies()[499].id().to_owned() });
    assert_eq!(player.play().title, "Study 500");
}

#[test]
fn the_theme_is_a_secret_until_the_solve_and_then_its_idea_is_drawn() {
    let study = library_study(3);
    let mut solver = Solver::of(study);
    let theme = study.title("en").trim_end_matches(char::is_numeric).trim();
    assert!(!format!("{:?}", solver.player.frame).contains(theme));
    solver.make(winning(&solver.game, 3)[0]);
    assert_eq!(solver.player.news(), "Right: the win is still forced.");
    solver.solve();
    assert_eq!(solver.player.play().title, study.title("en"));
    assert!(solver.player.play().subtitle.ends_with(&format!("Rated about {}", study.rating())));
    let idea = study.idea().unwrap();
    assert_eq!(
        (solver.traced(TraceKind::Suggested), solver.traced(TraceKind::Latest)),
        (Some(idea.key), None)
    );
    let spotlit = solver.player.board().points.iter().filter(|point| point.spotlit).count();
    assert_eq!(spotlit as u32, idea.points.len());
}

#[test]
fn outside_the_course_the_first_hint_shows_only_the_stone() {
    let study = library_study(2);
    let (mut solver, key) = (Solver::of(study), study.idea().unwrap().key);
    let stone = study.rules().board().name(key.origin().unwrap());
    for _ in 0..2 {
        solver.player.press("Hint");
        assert_eq!((solver.hints(), solver.traced(TraceKind::Suggested)), ("1 hint left", None));
        assert_eq!(solver.player.points(|point| point.spotlit), stone);
        solver.player.relaunch();
        solver.player.press("Continue study");
    }
    (0..2).for_each(|_| solver.player.press("Hint"));
    assert_eq!(solver.traced(TraceKind::Suggested).map(|it| it.with_capture(None)), Some(key));
    solver.solve();
    assert_eq!(solver.hints(), "2 hints used");
}

#[test]
fn a_solution_plays_and_can_be_paused_and_stepped_both_ways_with_a_reason() {
    let mut solver = Solver::of(library_study(3));
    solver.player.launch.pace_millis = 500;
    solver.player.relaunch();
    solver.player.press("Continue study");
    solver.player.send(Action::ShowSolution);
    while solver.player.play().coaching.is_empty() {
        solver.player.await_wake();
    }
    solver.player.press("Pause");
    for _ in 0..4 {
        solver.game.play(solver.traced(TraceKind::Latest).unwrap()).unwrap();
        assert_eq!(solver.player.play().coaching.len(), 1);
        solver.player.press("Next");
    }
    solver.game.play(solver.traced(TraceKind::Latest).unwrap()).unwrap();
    assert_eq!(solver.game.outcome().and_then(|it| it.winner()), Some(Side::White));
    assert_eq!(solver.player.find("Next"), None);
    solver.player.key(Keystroke::Left);
    assert_eq!(solver.traced(TraceKind::Latest), solver.game.turns().iter().rev().nth(1).copied());
    solver.player.press("Play");
    assert_eq!(solver.player.ending(), format!("The solution: {}", solver.study.lesson("en")));

    solver.player.press("Retry");
    solver.game = solver.study.game();
    solver.solve();
    assert_eq!(solver.stars(), Some(1), "the solution is the greatest of hints");
}
