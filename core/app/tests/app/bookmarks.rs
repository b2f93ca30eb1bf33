//! What a browser's Back, Forward and Reload ask of the app.

use millstone_app::Mishap;
use millstone_player::Player;
use millstone_view::{Action, Entry, Screen};

/// Reloads as a browser does, and checks that the same screen is back.
fn assert_survives_reload(player: &mut Player) {
    let (bookmarks, screen) = (player.app().bookmarks(), player.screen().clone());
    player.act(Action::Background);
    player.relaunch();
    player.revisit(&bookmarks);
    assert_eq!(player.screen(), &screen);
    assert_eq!(player.app().bookmarks(), bookmarks);
}

#[test]
fn each_page_comes_back_as_it_stood() {
    for presses in [
        &["Play Navkakari", "Two players", "28 points"][..],
        &["Play Dara", "Two players", "Start"],
        &["Play Dara", "Two players", "Start", "Pause"],
        &["Learn Dara"],
        &["Studies"],
        &["History"],
        &["Settings", "Backup"],
        &["Settings", "About Millstone", "Licences"],
        &["Play online"],
    ] {
        let mut player = Player::new();
        presses.iter().for_each(|label| player.press(label));
        assert_survives_reload(&mut player);
    }
}

#[test]
fn what_no_save_holds_is_in_the_bookmark() {
    let mut player = Player::new();
    player.press("Learn Navkakari");
    player.send(Action::Next);
    assert_survives_reload(&mut player);

    player.go_home();
    player.press("Play online");
    player.send(Action::Edit { entry: Entry::RoomCode, text: "K7M".into() });
    player.send(Action::Edit { entry: Entry::Server, text: "wss://half a".into() });
    assert_survives_reload(&mut player);

    player.go_home();
    player.import("[White \"A \\\"B\\\"\"]\n1. a7 b2 2. d5 a4");
    player.act(Action::ShowTurn { turns: 1 });
    assert_survives_reload(&mut player);
    player.send(Action::Back);
    player.press("Review");
    assert_eq!(player.review().turns.len(), 4);
}

#[test]
fn going_back_leaves_pages_and_going_on_opens_them_without_a_sound() {
    let mut player = Player::at_dara("c4 b1");
    let bookmarks = player.app().bookmarks();
    player.revisit(&[]);
    assert!(matches!(player.screen(), Screen::Home { .. }));
    player.cues.clear();
    player.revisit(&bookmarks);
    assert_eq!(player.stones(|_| true), "b1 c4");
    assert_eq!(player.cues, []);
}

#[test]
fn a_finished_match_comes_back_as_its_review_and_is_kept_once() {
    let mut player = Player::at_dara("c4 b1");
    player.send(Action::Resign);
    player.send(Action::Confirm);
    let bookmarks = player.app().bookmarks();
    player.relaunch();
    player.revisit(&bookmarks);
    assert_eq!(player.review().turns.len(), 2);
    player.go_home();
    assert_eq!(player.kept_games().len(), 1);
}

#[test]
fn it_stops_at_a_bookmark_that_leads_nowhere() {
    let mark = |route: &str| format!(r#"{{"route":{route},"actions":[]}}"#);
    for broken in [
        String::new(),
        mark(r#""Later""#),
        mark(r#""Home""#),
        mark(r#"{"Study":"none"}"#),
        mark(r#"{"Review":"1. e4 e4"}"#),
        mark(r#"{"UnfinishedMatch":"Dara"}"#),
    ] {
        let mut player = Player::new();
        player.revisit(&[mark(r#""Preferences""#), broken, mark(r#""About""#)]);
        assert_eq!(player.app().bookmarks(), [mark(r#""Preferences""#)]);
    }
}

#[test]
fn a_mishap_is_told_until_it_is_dismissed_or_that_one_is_withdrawn() {
    let mut player = Player::new();
    player.app().report(Mishap::NoThinker);
    player.app().withdraw(Mishap::Fault);
    player.send(Action::Poll);
    assert!(player.notice().contains("not finished downloading"));
    player.app().withdraw(Mishap::NoThinker);
    player.send(Action::Poll);
    assert_eq!(player.frame.notice, None);
    player.app().report(Mishap::Fault);
    player.send(Action::DismissNotice);
    assert_eq!(player.frame.notice, None);
}
