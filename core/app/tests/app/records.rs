use millstone_player::{Player, games::*};
use millstone_view::{Action, Cue, Field, Screen};

fn problem(player: &Player) -> String {
    let Screen::Form { form } = player.screen() else { panic!("not at a form") };
    let problem = |field: &Field| {
        if let Field::Typed { problem, .. } = field { problem.clone() } else { None }
    };
    form.fields.iter().find_map(problem).unwrap_or_default()
}

#[test]
fn a_shared_record_pastes_back_as_the_same_game() {
    let mut player = Player::at_morris(&["28 points", "Opening in pairs"], "c5+b6 a1+d1 nwxa1");
    let original = player.record();
    player.press("Share record");
    let Some(Cue::Share { text }) =
        player.cues.iter().rfind(|cue| matches!(cue, Cue::Share { .. })).cloned()
    else {
        panic!("nothing was shared")
    };
    player.press("Back");
    player.press("Open a record");
    player.press("Paste");
    assert!(player.cues.contains(&Cue::ReadClipboard));
    player.act(Action::Pasted { text });
    player.press("Review");
    assert_eq!(player.record(), original);
    assert_eq!(original.date.as_deref(), Some("2026.12.25"));
}

#[test]
fn a_new_games_record_holds_nothing_of_the_last() {
    let mut player = Player::at_morris(&[], MORRIS_REPETITION);
    player.press("New match");
    let record = player.record();
    assert_eq!((record.game.turns().len(), record.stated), (0, None));
}

#[test]
fn a_bad_paste_names_its_cause_and_leaves_the_match_alone() {
    let mut player = Player::at_morris(&[], "d6 d2");
    player.press("Back");
    for (text, message) in [
        ("", "There is no text to read."),
        ("1. d6\nd4", "Line 2, “d4”: This board has no point d4."),
        ("1. d6 d6", "Line 1, “d6”: That place is taken."),
        ("https://example.org/game/1", "This is a link."),
    ] {
        player.import(text);
        assert!(problem(&player).contains(message), "{}", problem(&player));
        player.press("Back");
    }
    player.press("Open a record");
    player.act(Action::Pasted { text: " ".repeat((1 << 20) + 1) });
    assert_eq!(problem(&player), "The text is over 1 MiB, which no record is.");
    assert_eq!(player.find("Review"), None);
    player.press("Back");
    player.press("Continue Navkakari");
    assert_eq!(player.stones(|_| true), "d2 d6");
}

#[test]
fn a_finished_game_goes_to_the_history_once_and_can_be_deleted() {
    let mut player = Player::at_morris(&[], MORRIS_REPETITION);
    player.press("Undo");
    player.tap("a7-a4");
    player.relaunch();
    assert_eq!(player.find("Continue Navkakari"), None);
    player.press("History");
    let [row] = &player.history().rows[..] else { panic!("expected one game") };
    assert_eq!(row.detail, "Navkakari · Two players · Aided · 13 moves · 25\u{a0}Dec\u{a0}2026");
    player.send(player.find("Draw").unwrap());
    assert_eq!(player.review().turns.len(), 26);
    player.press("Back");
    player.press("Delete");
    player.press("Delete");
    player.relaunch();
    player.press("History");
    assert!(player.history().rows.is_empty() && player.history().empty.is_some());
}

#[test]
fn a_replaced_match_is_asked_about_and_kept_and_the_history_has_pages() {
    let mut player = Player::at_morris(&[], "d6");
    for _ in 0..31 {
        player.press("New match");
        assert_eq!(player.frame.dialog.as_ref().unwrap().title, "Start a new match?");
        player.press("New match");
        player.tap("d2");
    }
    player.press("Back");
    player.press("History");
    assert_eq!((player.history().rows.len(), player.find("Newer")), (30, None));
    player.press("Older");
    player.press("Unfinished");
    player.press("To the end");
    assert_eq!(player.stones(|_| true), "d6");
}

#[test]
fn pasting_nothing_leaves_a_typed_record_ready_to_read() {
    let mut player = Player::new();
    player.press("Open a record");
    player.act(Action::Pasted { text: "1. d6 d2".into() });
    for blank in ["", " \r\n"] {
        player.act(Action::Pasted { text: blank.into() });
        assert_eq!(problem(&player), "There was no text to paste.");
    }
    player.press("Review");
    assert_eq!(player.record().game.turns().len(), 2);
}
