//! The theme, the language, the look, coordinates, and confirming a turn.

use millstone_player::Player;
use millstone_view::*;

fn with(choices: &[&str]) -> Player {
    let mut player = Player::in_a_hurry();
    player.press("Settings");
    choices.iter().for_each(|choice| player.press(choice));
    player.relaunch();
    player
}

fn language_note(player: &Player) -> Option<&String> {
    let Screen::Form { form } = player.screen() else { panic!("not at the settings") };
    let Field::OneOf { note, .. } = &form.fields[2] else { panic!("not the languages") };
    note.as_ref()
}

#[test]
fn a_theme_is_remembered() {
    let choices = [&[][..], &["Light"], &["Dark"], &["Dark", "System"]];
    assert_eq!(choices.map(|it| with(it).frame.dark), [None, Some(false), Some(true), None]);
}

#[test]
fn a_picked_language_overrules_the_systems_and_says_that_a_model_translated_it() {
    let mut player = with(&["Deutsch"]);
    player.act(Action::SetLanguages { languages: vec!["ha-NG".into()] });
    player.press("Einstellungen");
    assert_eq!(player.frame.language, "de");
    assert!(language_note(&player).is_some_and(|note| note.contains("modell")));
    player.act(Action::SetLanguage { tag: None });
    assert_eq!(player.frame.language, "ha");
    player.press("English");
    assert_eq!(language_note(&player), None);
}

#[test]
fn a_look_reaches_every_board_even_one_that_is_out_of_reach() {
    let mut player = with(&[]);
    player.start("Navkakari", &[]);
    player.tap("d6");
    player.press_each(&["Resign", "Resign", "Review", "Settings", "Sand", "Coordinates"]);
    let [Screen::Home { home }, Screen::Play { play }, ..] = &player.frame.screens[..] else {
        panic!("the stack is another")
    };
    assert_eq!(home.games[0].board.style, BoardStyle::SandHollows);
    assert_eq!((play.board.style, play.board.legends.len()), (BoardStyle::SandLines, 0));
    player.relaunch();
    player.press("History");
    assert_eq!(player.history().rows[0].board.as_ref().unwrap().style, BoardStyle::SandLines);
}

#[test]
fn settings_as_they_were_first_stored_are_read() {
    let mut player = Player::launching(|_| {});
    let stored = include_str!("../fixtures/settings/preferences.json");
    player.relaunch_after(|it| std::fs::write(it.file("preferences.json"), stored).unwrap());
    assert_eq!((player.frame.dark, &*player.frame.language), (Some(true), "gu"));
    player.act(Action::StartMatch { game: GameKind::Dara });
    assert_eq!((player.board().style, player.board().legends.len()), (BoardStyle::FlatSquares, 0));
    player.tap("c3");
    assert_eq!(player.play().prompts.last().unwrap().action, Action::ConfirmTurn);
}

#[test]
fn a_turn_waits_for_confirm_or_a_second_tap_and_can_be_changed_or_dropped() {
    let mut player = with(&["Confirm each turn"]);
    player.start("Navkakari", &["Two players"]);
    player.tap("g1 a7");
    assert_eq!(player.play().status.headline, "Ivory to play: confirm it");
    assert_eq!((&*player.stones(|_| true), &*player.listed()), ("a7", ""));
    player.press("Confirm");
    player.tap("b6 b6 d7 d7 d6 d6 g7 b6 d6");
    assert_eq!(player.stones(|it| it.mark == StoneMark::Doomed), "d6");
    assert_eq!(player.play().status.latest.as_deref(), Some("Place on g7 and take d6."));
    player.press("Cancel");
    player.act(Action::ConfirmTurn);
    player.tap("g7 b6 b6");
    assert_eq!(player.listed(), "1. a7 b6 2. d7 d6 3. [g7xb6]");
}

#[test]
fn a_hint_and_the_analysis_board_need_no_confirming() {
    let mut player = with(&["Confirm each turn"]);
    player.press("Analysis board");
    player.tap("d2");
    assert_eq!(player.listed(), "1. [d2]");
    player.skips_thinking = false;
    player.relaunch();
    player.press_each(&["Studies", "1", "Hint", "Play hint"]);
    assert!(player.ending().starts_with("Solved"));
}
