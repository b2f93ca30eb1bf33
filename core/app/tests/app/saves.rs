use std::{fs, path::Path};

use millstone_player::{Player, games::*};
use millstone_view::{Action, Cue, GameKind, Screen};

const DARA_SAVE: &str = "match-dara.json";

#[test]
fn dropping_the_core_after_any_tap_continues_from_the_last_whole_turn() {
    let mut player = Player::at_dara(DARA_PLACING);
    let (turns, _winning) = DARA_SLIDING.rsplit_once(' ').unwrap();
    for turn in turns.split(' ') {
        let taps = player.taps(turn);
        for made in 1..=taps.len() {
            let before = player.play().clone();
            taps[..made].iter().for_each(|tap| player.send(tap.clone()));
            let after = player.board().clone();
            player.relaunch();
            player.press("Continue Dara");
            assert_eq!(*player.board(), if made == taps.len() { after } else { before.board });
        }
    }
}

#[test]
fn the_view_says_saved_only_once_the_turn_is_on_disk() {
    let mut player = Player::at_dara("c4");
    player.send(player.taps("b1").remove(0));
    while player.badges() != ["Saved"] {
        assert_eq!(player.badges(), ["Saving…"]);
        player.await_wake();
    }
    assert!(player.disk().text(DARA_SAVE).contains("c4 b1"));
}

#[test]
fn settings_and_the_last_set_up_are_remembered() {
    let mut player = Player::in_match("Navkakari", &["Hard", "Diagonal", "Flying", "100 turns"]);
    for label in ["Settings", "Sound", "Haptics", "Full screen"] {
        player.press(label);
    }
    player.relaunch();
    assert!(player.frame.full_screen);
    player.cues.clear();
    player.start("Navkakari", &[]);
    player.tap("d6");
    assert!(player.cues.iter().all(|cue| matches!(cue, Cue::Announce { .. })));
    assert_eq!(player.play().subtitle, "Computer, Hard");
    assert_eq!(player.record().game.rules().to_string(), "morris,diagonal,no-flying,quiet=100");
}

#[test]
fn a_damaged_save_is_set_aside_and_costs_nothing_else() {
    let damages: [fn(String) -> String; 5] = [
        |save| save[..save.len() / 2].to_owned(),
        |_| String::new(),
        |save| save.replace("c4 b1", "c4 c4"),
        |save| save.replace("\"prelude\": 0", "\"prelude\": 9"),
        |save| {
            save.replace("\"clock\": null", "\"clock\": {\"left\": [1, 1], \"turn_starts\": []}")
        },
    ];
    for damage in damages {
        let mut player = Player::at_dara("c4 b1");
        player.press("Back");
        player.start("Navkakari", &[]);
        let damaged = damage(player.disk().text(DARA_SAVE));
        player.relaunch_after(|player| player.disk().put(DARA_SAVE, &damaged));
        assert!(player.notice().starts_with("A saved game was damaged"), "{damaged}");
        assert!(
            player.find("Continue Dara").is_none() && player.find("Continue Navkakari").is_some()
        );
        player.press("Dismiss");
        player.start("Dara", &[]);
        assert_eq!((player.notice(), player.badges()), ("", vec!["Saved"]));
        assert_eq!(player.disk().text("unreadable/1-match-dara.json"), damaged);
    }
}

#[test]
fn each_damaged_file_is_named_and_nothing_is_called_safe() {
    let files = [
        ("progress.json", "Your study progress"),
        ("match-dara.json", "Dara match"),
        ("match-morris.json", "Navkakari match"),
        ("tryout.json", "you were trying out"),
        ("analysis.json", "Your analysis"),
        ("seats.json", "Your seat"),
        ("attempts.json", "your unfinished studies"),
        ("online.json", "Your room server"),
        ("preferences.json", "Your settings"),
        ("history/1.json", "in your history"),
    ];
    let mut player = Player::new();
    player.relaunch_after(|it| files.iter().for_each(|(file, _)| it.disk().put(file, "{")));
    player.press("History");
    assert!(player.notice().ends_with("\n9 more notices follow."));
    for (file, subject) in files {
        let notice = player.notice();
        assert!(notice.contains(subject) && notice.contains("set aside"), "{file}: {notice}");
        assert!(!notice.contains("safe"), "{notice}");
        assert_eq!(player.disk().text(&format!("unreadable/1-{}", file.replace('/', "-"))), "{");
        player.press("Dismiss");
    }
    assert_eq!(player.notice(), "");
}

#[test]
fn a_second_app_on_one_folder_is_refused_until_the_first_has_gone() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Player::launching_in(folder.path(), |_| {});
    first.start("Navkakari", &["Two players"]);
    first.tap("d6");
    let saved = fs::read(first.file("match-morris.json")).unwrap();

    let mut second = Player::launching_in(folder.path(), |_| {});
    for action in [Action::OpenSetup { game: GameKind::Morris }, Action::Start, Action::Confirm] {
        second.act(action);
    }
    second.press("Try again");
    assert!(second.form_text().starts_with("Millstone is already open"));
    assert_eq!(fs::read(first.file("match-morris.json")).unwrap(), saved);

    first.tap("d2");
    drop(first);
    second.press("Try again");
    second.press("Continue Navkakari");
    assert_eq!(second.stones(|_| true), "d2 d6");
}

#[test]
fn a_save_from_a_newer_version_is_never_overwritten() {
    let newer = r#"{"version": 4, "something": "new"}"#;
    let mut player = Player::new();
    player.relaunch_after(|it| {
        [DARA_SAVE, "seats.json"].iter().for_each(|file| it.disk().put(file, newer));
    });
    assert!(player.notice().starts_with("A save comes from a newer Millstone"));
    player.press("Dismiss");
    assert_eq!(player.notice(), "");
    player.start("Dara", &[]);
    assert!(player.notice().contains("it would replace a save from a newer Millstone"));
    assert_eq!(player.badges(), ["Not saved"]);
    assert_eq!(player.disk().text(DARA_SAVE), newer);

    player.make_some_turn();
    (0..2).for_each(|_| player.press("Resign"));
    player.go_home();
    assert_eq!((player.kept_games().len(), player.disk().text(DARA_SAVE).as_str()), (1, newer));
}

#[test]
fn a_full_disk_is_reported_and_the_next_turn_saves_everything() {
    let mut player = Player::at_dara("c4");
    let saved = player.disk().text(DARA_SAVE);
    player.disk().fill();
    player.tap("b1");
    assert!(player.notice().starts_with("The device is full"));
    assert_eq!(player.badges(), ["Not saved"]);
    assert_eq!(player.disk().text(DARA_SAVE), saved);
    player.disk().mend();
    player.tap("e4");
    player.relaunch();
    player.press("Continue Dara");
    assert_eq!(player.stones(|_| true), "b1 c4 e4");
}

#[test]
fn the_saves_of_version_1_open_whole() {
    let mut player = Player::launching(|_| {});
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1");
    player.relaunch_after(|player| copy_folder(&fixture, &player.file("")));
    assert_eq!(player.notice(), "");
    assert!(player.frame.full_screen);

    player.press("Continue Dara");
    assert_eq!(
        player.play().status.latest.as_deref(),
        Some("White slid from a2 to b2 and took c2.")
    );
    player.press("Back");
    player.press("Continue Navkakari");
    player.press("Resume");
    assert_eq!((player.clocks().as_str(), player.board().points.len()), ("4:50* 4:30", 28));
    player.press("Undo");
    assert_eq!((player.clocks().as_str(), player.stones(|_| true).as_str()), ("5:00 5:00", ""));
    player.press("Back");

    player.press("Continue study");
    assert_eq!(player.badges()[1], "1 hint left");
    player.press("Back");
    player.press("Studies");
    let Screen::Studies { studies } = player.screen() else { panic!("not at the studies") };
    let rows = studies.packs[0].studies.iter().take(3);
    assert_eq!(
        rows.map(|row| (row.stars, row.locked)).collect::<Vec<_>>(),
        [(2, false), (0, false), (0, true)]
    );
    player.press("Back");

    player.press("History");
    assert_eq!(player.history().rows[0].title, "The computer wins");
    player.act(Action::Back);
    assert_eq!(player.notice(), "");
}

pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy_folder(&from, &to) } else { _ = fs::copy(from, to).unwrap() }
    }
}
