//! Lots, draws offered to the computer, aid, and what the end of a match offers.

use std::collections::HashSet;

use millstone_player::Player;
use millstone_view::*;

fn next_step(player: &Player) -> &str {
    &player.play().ending.as_ref().unwrap().commands[0].label
}

/// The first match that taking every stone on offer wins from an opponent who plays anything.
fn won(begin: impl Fn(&mut Player)) -> Player {
    let played = |seed| {
        let mut player = Player::in_memory(|launch| launch.seed = Some(seed));
        player.skips_thinking = true;
        player.start("Navkakari", &[]);
        begin(&mut player);
        while player.play().ending.is_none() {
            player.make_some_turn();
        }
        player
    };
    (0..40).map(played).find(|player| player.ending().starts_with("You win")).unwrap()
}

fn offered_a_draw(position: &str) -> Player {
    let mut player = Player::new();
    player.press("Set up a position");
    player.act(Action::Pasted { text: position.into() });
    player.press_each(&["Play as Ivory", "Offer a draw"]);
    player
}

#[test]
fn an_unaided_win_offers_the_next_level_which_is_then_remembered() {
    let mut player = won(|_| {});
    assert_eq!(next_step(&player), "Try Medium");
    player.press("Try Medium");
    assert_eq!(player.play().subtitle, "Computer, Medium");
    player.relaunch();
    player.start("Navkakari", &[]);
    assert_eq!(player.play().subtitle, "Computer, Medium");
}

#[test]
fn a_win_after_an_undo_is_aided_and_offers_the_other_colour() {
    let mut player = won(|player| {
        player.tap("d6");
        player.press("Undo");
    });
    assert_eq!(next_step(&player), "Swap colours");
    assert_eq!(player.play().subtitle, "Computer, Easy · Aided");
    player.act(Action::LevelUp);
    player.press("Swap colours");
    assert_eq!(
        (player.play().near.side, &*player.play().subtitle),
        (Side::Black, "Computer, Easy")
    );
}

#[test]
fn a_hint_marks_a_game_as_aided_for_good_and_history_counts_its_moves() {
    let mut player = Player::in_match("Navkakari", &["Two players"]);
    player.tap("a7 d2 g7");
    player.press("Hint");
    player.relaunch();
    player.press_each(&["Continue Navkakari", "Resign", "Resign", "Back", "History"]);
    let detail = &player.history().rows[0].detail;
    assert_eq!(detail, "Navkakari · Two players · Aided · 2 moves · 25\u{a0}Dec\u{a0}2026");
}

#[test]
fn a_restart_stays_aided_and_a_new_match_does_not() {
    let mut player = Player::in_match("Navkakari", &["Two players"]);
    player.press_each(&["Hint", "Restart", "Restart", "Resign", "Resign"]);
    assert_eq!(player.play().subtitle, "Two players · Aided");
    player.press_each(&["New match", "Resign", "Resign"]);
    assert_eq!(player.play().subtitle, "Two players");
}

#[test]
fn the_setup_opens_from_an_ending() {
    let mut player = Player::in_match("Navkakari", &[]);
    player.press_each(&["Resign", "Resign", "Set up", "Hard", "Start"]);
    assert_eq!((player.frame.screens.len(), &*player.play().subtitle), (2, "Computer, Hard"));
}

#[test]
fn a_lot_gives_either_side_and_a_restart_keeps_it() {
    let mut player = Player::in_a_hurry();
    player.start("Navkakari", &["Random"]);
    let mut sides = HashSet::new();
    for _ in 0..12 {
        player.press("New match");
        let side = player.play().near.side;
        player.press_each(&["Restart", "Restart"]);
        assert_eq!(player.play().near.side, side);
        sides.insert(side as u8);
    }
    assert_eq!(sides.len(), 2);
}

#[test]
fn the_computer_takes_a_draw_unless_it_is_ahead_or_stones_are_in_hand() {
    let level = offered_a_draw("W.B/.W./B../W....B/..W/.B./... w 0 0 0");
    assert_eq!(level.ending(), "Draw: The players agreed to a draw.");
    let ahead = offered_a_draw("W.B/BWB/B.B/W...BB/..W/.B./... w 0 0 0");
    assert_eq!(ahead.news(), "The computer likes its position, and plays on.");
    let early = offered_a_draw("W../.B./.../....../.../.../... w 8 8 0");
    assert_eq!(early.news(), "The computer plays on until the placing is over.");
}
