//! The player's own mistakes, and the course in how to play well.

use millstone_player::Player;
use millstone_view::{Action, Emphasis, TraceKind};

use crate::training::due_after;

/// Ivory, to move, must block f6.
const THREAT: &str = ".../BB./.../.W..B./.W./W../... w 6 6 0";

/// At the end of a game in which the player's one turn, g1, let a mill be closed.
fn after_a_blunder() -> Player {
    let mut player = Player::practising("morris", THREAT);
    player.tap("g1");
    ["Play on", "Resign", "Resign"].iter().for_each(|label| player.press(label));
    player
}

#[test]
fn a_mistake_is_found_once_the_game_is_left_even_after_a_crash_and_comes_back() {
    let mut player = after_a_blunder();
    player.relaunch();
    assert_eq!(due_after(0, &mut player), "1 due today");
    for wait in [1, 7, 30] {
        player.press("Learn from your mistakes");
        assert_eq!(
            player.play().coaching,
            ["In the game, g1 was played here. Find a better turn."]
        );
        assert_eq!(
            (player.board().traces.len(), player.points(|it| it.spotlit)),
            (0, String::new())
        );
        player.tap("f6");
        assert_eq!(
            player.ending(),
            "You found it: This blocks the marked mill before your opponent can close it."
        );
        player.press("Done");
        assert_eq!(due_after(wait - 1, &mut player), "");
        assert_eq!(due_after(1, &mut player), "1 due today");
    }
}

#[test]
fn a_wrong_answer_is_explained_and_brings_the_exercise_back_tomorrow() {
    let mut player = after_a_blunder();
    player.press("Review");
    assert_eq!(player.find("Try this turn again"), None);
    player.press("Retry mistakes");
    player.tap("a1");
    assert_eq!(
        player.play().coaching,
        ["That lets your opponent close a marked mill, and take a kukri."]
    );
    player.press("Try again");
    player.press("Solution");
    let suggested = player.board().traces.iter().find(|it| it.kind == TraceKind::Suggested);
    assert_eq!(suggested.unwrap().arrivals, [player.point("f6")]);
    assert_eq!(due_after(0, &mut player), "");
    assert_eq!(due_after(1, &mut player), "1 due today");
}

#[test]
fn sound_turns_and_games_of_two_players_give_no_exercise() {
    let mut sound = Player::practising("morris", THREAT);
    sound.tap("f6");
    for mut player in [sound, Player::at_morris(&[], "d2 a7 e4 d7 g1")] {
        ["Resign", "Resign"].iter().for_each(|label| player.press(label));
        assert_eq!(due_after(0, &mut player), "");
    }
}

#[test]
fn the_engine_accepts_an_answer_of_the_kind_that_each_step_of_the_course_teaches() {
    for game in ["Dara", "Navkakari"] {
        let mut player = Player::new();
        ["Studies", game, "How to play well"].iter().for_each(|label| player.press(label));
        let mut reasons = Vec::new();
        while player.find("Start").is_none() {
            assert_eq!(player.badges(), ["Judged by the engine, not proved"]);
            if player.ending().is_empty() {
                player.press("Solution");
                reasons.push((player.play().title.clone(), player.ending()));
            }
            assert!(player.board().points.iter().any(|point| point.spotlit));
            let onward = player.play().ending.as_ref().unwrap().commands[0].clone();
            assert_eq!((onward.emphasis, &onward.action), (Emphasis::Primary, &Action::Next));
            player.act(onward.action);
        }
        let exercises = reasons.len();
        reasons.dedup();
        assert!(reasons.len() >= 4 && exercises == 3 * reasons.len(), "{reasons:#?}");
    }
}

#[test]
fn the_course_resumes_at_the_idea_that_is_not_yet_worked_through() {
    let mut player = Player::new();
    ["Studies", "How to play well", "Try it", "Skip", "Skip", "Skip", "Try it"]
        .iter()
        .for_each(|it| player.press(it));
    player.relaunch();
    ["Studies", "How to play well"].iter().for_each(|label| player.press(label));
    assert_eq!(player.play().subtitle, "How to play well · Step 5 of 16");
}

#[test]
fn a_wrong_try_never_shows_the_answer_and_one_with_the_right_idea_is_told_so() {
    let mut player = Player::new();
    ["Studies", "How to play well"].iter().for_each(|label| player.press(label));
    player.act(Action::ShowTurn { turns: 5 });
    for (turn, said) in [("d1", "That is the right idea"), ("f1", "That ")] {
        player.tap(turn);
        assert!(player.play().coaching[0].starts_with(said), "{:?}", player.play().coaching);
        assert!(player.board().traces.iter().all(|it| it.arrivals != [player.point("b5")]));
        player.press("Try again");
    }
    player.tap("b5");
    assert!(player.ending().starts_with("You found it"));
}
