use millstone_player::{Player, games::*};
use millstone_view::{Action, PlayScreen};

/// All that is on screen, and the counters behind Board & rules.
fn state(player: &mut Player) -> (PlayScreen, Vec<String>) {
    player.press("Board & rules");
    let counters = player.frame.dialog.as_ref().unwrap().passages[0].paragraphs.clone();
    player.press("Close");
    (player.play().clone(), counters)
}

#[test]
fn at_the_start_it_is_disabled_and_changes_nothing() {
    for side in ["Ivory", "Ebony"] {
        let mut player = Player::in_match("Navkakari", &[side]);
        let before = state(&mut player);
        assert_eq!(player.find("Undo"), None);
        player.act(Action::Undo);
        assert_eq!(state(&mut player), before);
    }
}

#[test]
fn with_a_capture_pending_it_drops_only_the_half_made_turn() {
    let mut player = Player::at_dara(DARA_PLACING);
    let before = state(&mut player);
    player.tap("a2-b2");
    player.press("Undo");
    assert_eq!(state(&mut player), before);
}

#[test]
fn it_walks_back_through_a_whole_match_and_a_resume() {
    let mut player = Player::in_match("Dara", &[]);
    let mut earlier = Vec::new();
    while player.play().ending.is_none() {
        earlier.push(state(&mut player));
        player.make_some_turn();
    }
    player.press("Undo");
    assert_eq!(Some(state(&mut player)), earlier.pop());
    player.relaunch();
    player.press("Continue Dara");
    while let Some(expected) = earlier.pop() {
        player.press("Undo");
        assert_eq!(state(&mut player), expected);
    }
    assert_eq!(player.find("Undo"), None);
}

#[test]
fn it_works_while_the_computer_thinks() {
    let mut player = Player::in_match("Navkakari", &["Master"]);
    let before = state(&mut player);
    player.send(Action::Tap { point: 0 });
    assert!(player.play().status.thinking);
    player.press("Undo");
    assert_eq!(state(&mut player), before);
}

#[test]
fn after_a_draw_it_restores_the_repetition_count() {
    let (opening, last) = MORRIS_REPETITION.rsplit_once(' ').unwrap();
    let mut player = Player::at_morris(&[], opening);
    let before = state(&mut player);
    for _ in 0..2 {
        player.tap(last);
        assert_eq!(player.ending(), "Draw: The same position came up for the third time.");
        player.press("Undo");
        assert_eq!(state(&mut player), before);
    }
}

#[test]
fn it_takes_back_a_resignation_or_an_agreed_draw() {
    let mut player = Player::at_morris(&[], "d6");
    let before = state(&mut player);
    for (ask, yes, ending) in [
        ("Resign", "Resign", "Ivory wins: Ebony resigned."),
        ("Offer a draw", "Agree", "Draw: The players agreed to a draw."),
    ] {
        player.press(ask);
        assert_eq!(player.ending(), "", "it asks first");
        player.press(yes);
        assert_eq!(player.ending(), ending);
        player.press("Undo");
        assert_eq!(state(&mut player), before);
    }
}
