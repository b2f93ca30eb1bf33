use millstone_player::{Player, games::MORRIS_REPETITION};
use millstone_studies::Pack;
use millstone_view::{Action, Cue};

const FIRST_VERSION: &str = include_str!("../fixtures/backup-v1.json");

pub fn export(player: &mut Player) -> String {
    for label in ["Settings", "Backup", "Export"] {
        player.press(label);
    }
    let Some(Cue::SaveFile { name, text }) = player.cues.pop() else {
        panic!("no file was offered")
    };
    assert_eq!(name, "millstone-backup-2026-12-25.json");
    player.act(Action::FileSaved);
    assert!(player.form_text().starts_with("Exported"));
    (0..2).for_each(|_| player.press("Back"));
    text
}

/// Returns what the screen says of it.
pub fn import(player: &mut Player, file: impl AsRef<[u8]>) -> String {
    for label in ["Settings", "Backup", "Import"] {
        player.press(label);
    }
    let Some(Cue::OpenFile { most_bytes }) = player.cues.pop() else {
        panic!("no file was asked for")
    };
    let bytes = file.as_ref().iter().copied().take(most_bytes as usize).collect();
    player.act(Action::FileOpened { bytes });
    let said = player.form_text();
    let said =
        Vec::from_iter(said.lines().skip(1).take_while(|&it| it != "How it works")).join(" ");
    (0..2).for_each(|_| player.press("Back"));
    said
}

fn solve_first_study(player: &mut Player, hinted: bool) {
    player.press("Studies");
    player.press("1");
    if hinted {
        player.press("Hint");
    }
    player.tap("c1-b1xc5");
    player.go_home();
}

fn first_stars(player: &mut Player) -> i32 {
    player.press("Studies");
    let stars = player.stars()[0];
    player.press("Back");
    stars
}

/// At home, with a finished game, an unfinished one, three stars, a study under way, and full screen.
fn veteran() -> Player {
    let mut player = Player::at_morris(&[], MORRIS_REPETITION);
    player.go_home();
    player.start("Navkakari", &["Diagonal", "3+2"]);
    player.tap("d6 d2");
    player.go_home();
    solve_first_study(&mut player, false);
    for label in ["Studies", "2", "Hint", "Settings", "Full screen"] {
        player.press(label);
    }
    player.go_home();
    player
}

fn assert_is_veteran(player: &mut Player) {
    assert_eq!(player.kept_games(), ["0 d6 d2 ".to_owned(), format!("0 {MORRIS_REPETITION} ")]);
    assert_eq!((first_stars(player), player.frame.full_screen), (3, true));
    player.press("Continue study");
    assert_eq!(player.badges()[1], "1 hint left");
    player.go_home();
}

#[test]
fn a_backup_brings_everything_to_another_device_and_a_second_import_adds_nothing() {
    let (backup, mut player) = (export(&mut veteran()), Player::new());
    assert_eq!(
        import(&mut player, &backup),
        "New games: 2. Better study results: 1. Studies to continue: 1. The backup’s settings now apply."
    );
    assert!(import(&mut player, &backup).ends_with("were all here already."));
    player.die_and_relaunch();
    assert_is_veteran(&mut player);
}

#[test]
fn the_first_version_imports_whole_however_an_editor_has_saved_it() {
    let value: serde_json::Value = serde_json::from_str(FIRST_VERSION).unwrap();
    let windows = format!("\u{feff}{value:#}\n").replace('\n', "\r\n");
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [FIRST_VERSION.as_bytes(), windows.as_bytes(), &utf16] {
        let mut player = Player::new();
        import(&mut player, file);
        assert_is_veteran(&mut player);
    }
}

#[test]
fn a_merge_keeps_the_better_result_and_the_games_of_both() {
    let mut other = Player::at_morris(&[], "a1 a4 a7");
    other.go_home();
    solve_first_study(&mut other, true);
    let (mut player, others_backup) = (veteran(), export(&mut other));
    let displaced =
        "The backup’s unfinished match is in your history, since another is under way here.";
    assert_eq!(
        import(&mut other, export(&mut player)),
        format!(
            "New games: 2. {displaced} Better study results: 1. Studies to continue: 1. \
             The backup’s settings now apply."
        )
    );
    assert_eq!(
        import(&mut player, others_backup),
        format!(
            "New games: 1. {displaced} Your ratings and exercises are brought up to date. \
             The backup’s settings now apply."
        )
    );
    for (mut player, continued) in [(player, "0 d6 d2 "), (other, "0 a1 a4 a7 ")] {
        let kept = player.kept_games();
        assert_eq!((first_stars(&mut player), kept.len(), kept[0].as_str()), (3, 3, continued));
    }
}

#[test]
fn a_match_goes_back_and_forth_between_devices_and_never_backwards() {
    let (mut phone, mut tablet) = (Player::at_morris(&[], "d6"), Player::new());
    phone.go_home();
    let early = export(&mut phone);
    import(&mut tablet, &early);
    tablet.press("Continue Navkakari");
    tablet.tap("d2");
    tablet.go_home();
    assert_eq!(import(&mut phone, export(&mut tablet)), "Games brought up to date: 1.");
    import(&mut phone, &early);
    assert_eq!(phone.kept_games(), ["0 d6 d2 "]);

    phone.press("Continue Navkakari");
    (0..2).for_each(|_| phone.press("Resign"));
    let over = export(&mut phone);
    import(&mut phone, &over);
    phone.go_home();
    [early, over].iter().for_each(|backup| _ = import(&mut phone, backup));
    assert_eq!((phone.find("Continue Navkakari"), phone.kept_games().len()), (None, 1));
}

/// Plays on in the Morris match, and exports.
fn played_on(player: &mut Player, turns: &str) -> String {
    player.press("Continue Navkakari");
    player.tap(turns);
    player.go_home();
    export(player)
}

#[test]
fn a_match_that_was_finished_on_another_device_is_finished_here_and_there_once() {
    let (mut phone, mut tablet) = (Player::at_morris(&[], "d6"), Player::new());
    phone.go_home();
    import(&mut tablet, export(&mut phone));
    for label in ["Continue Navkakari", "Resign", "Resign", "Back"] {
        tablet.press(label);
    }
    assert_eq!(import(&mut phone, export(&mut tablet)), "Games brought up to date: 1.");
    phone.die_and_relaunch();
    assert_eq!((phone.find("Continue Navkakari"), phone.kept_games().len()), (None, 1));
}

#[test]
fn a_match_that_is_imported_again_and_again_stays_one_game_on_each_device() {
    let (mut phone, mut tablet) = (Player::at_morris(&[], "d6"), Player::at_morris(&[], "a1"));
    phone.go_home();
    tablet.go_home();
    for turn in ["d2", "f4", "b4"] {
        import(&mut tablet, played_on(&mut phone, turn));
    }
    assert_eq!(tablet.kept_games(), ["0 a1 ", "0 d6 d2 f4 b4 "]);
    played_on(&mut phone, "g7");
    import(&mut phone, export(&mut tablet));
    assert_eq!(phone.kept_games(), ["0 d6 d2 f4 b4 g7 ", "0 a1 "]);
}

#[test]
fn an_import_closes_the_open_match_so_that_a_later_state_of_it_can_be_continued() {
    let (mut phone, mut tablet) = (Player::at_morris(&[], "d6"), Player::new());
    import(&mut tablet, export(&mut phone));
    import(&mut phone, played_on(&mut tablet, "d2"));
    assert_eq!(phone.kept_games(), ["0 d6 d2 "]);
    assert!(phone.find("Continue Navkakari").is_some());
}

#[test]
fn a_match_that_is_replaced_while_its_backup_is_being_read_is_not_doubled() {
    let mut player = Player::at_morris(&[], "d6");
    player.go_home();
    let bytes = export(&mut player).into_bytes();
    player.send(Action::FileOpened { bytes });
    for label in ["Back", "Play Navkakari", "Start"] {
        player.send(player.find(label).unwrap());
    }
    player.act(Action::Confirm);
    player.go_home();
    assert_eq!(player.kept_games().iter().filter(|game| *game == "0 d6 ").count(), 1);
}

#[test]
fn a_save_does_not_wait_for_a_long_import_which_a_second_one_completes_after_a_death() {
    let mut backup: serde_json::Value = serde_json::from_str(FIRST_VERSION).unwrap();
    backup["history"] = vec![backup["history"][0].clone(); 50].into();
    let (backup, mut player) = (backup.to_string(), Player::new());
    let games = |player: &Player| {
        let files = player.disk().files();
        files.keys().filter(|name| name.starts_with("history/")).count()
    };
    player.send(Action::FileOpened { bytes: backup.clone().into() });
    while games(&player) == 0 {
        player.await_wake();
    }
    player.send(Action::OpenPreferences);
    player.send(player.find("Full screen").unwrap());
    (0..2).for_each(|_| _ = player.controls().step());
    player.die_and_relaunch();
    assert_eq!((player.frame.full_screen, games(&player)), (false, 40));
    assert_eq!(import(&mut player, backup), "New games: 10. The backup’s settings now apply.");
    assert_eq!(games(&player), 50);
}

#[test]
fn an_export_says_when_it_lacks_a_save_that_could_not_be_read() {
    let mut player = veteran();
    player.relaunch_after(|player| player.disk().put("history/1.json", r#"{"version": 4}"#));
    for label in ["Settings", "Backup", "Export"] {
        player.press(label);
    }
    player.act(Action::FileSaved);
    assert!(player.form_text().contains("it is not complete"));
}

#[test]
fn importing_an_earlier_backup_refunds_no_hint() {
    let mut player = Player::new();
    for label in ["Studies", "1", "Back", "Back"] {
        player.press(label);
    }
    let before = export(&mut player);
    for label in ["Studies", "1", "Hint"] {
        player.press(label);
    }
    import(&mut player, before);
    player.press("1");
    assert_eq!(player.badges()[1], "1 hint left");
}

#[test]
fn a_study_with_no_turn_here_gets_the_turns_of_the_backup_even_while_it_is_open() {
    let open = Action::OpenStudy { id: Pack::Dara.studies()[0].id().to_owned() };
    let mut other = Player::new();
    other.act(open.clone());
    ["Hint", "Hint", "Play hint"].iter().for_each(|label| other.press(label));
    let (further, backup) = (other.stones(|_| true), export(&mut other));
    for action in [Action::Poll, Action::Hint] {
        let mut player = Player::new();
        player.act(open.clone());
        player.act(action);
        assert_ne!(player.stones(|_| true), further);
        assert_eq!(import(&mut player, &backup), "Studies to continue: 1.");
        player.act(open.clone());
        assert_eq!(player.stones(|_| true), further);
    }
}

#[test]
fn a_full_disk_hides_no_game_from_an_export_and_an_import_says_that_it_is_unsaved() {
    let mut player = Player::new();
    player.disk().fill();
    assert!(import(&mut player, FIRST_VERSION).contains("not all of it could be saved"));
    let mut other = Player::new();
    import(&mut other, export(&mut player));
    assert_is_veteran(&mut other);
}

#[test]
fn a_bad_file_is_refused_by_its_cause_and_changes_nothing() {
    let nested = format!(r#"{{"format": "millstone-backup", "x": {}"#, "[".repeat(1 << 20));
    let mut player = Player::at_dara("c4");
    player.go_home();
    let before = player.disk().files();
    for (file, cause) in [
        (" \n".to_owned(), "The file is empty."),
        (FIRST_VERSION.to_owned() + &" ".repeat(16 << 20), "The file is over 16 MiB"),
        ("1. d6 d2".to_owned(), "This is the record of one game"),
        (player.disk().text("match-dara.json"), "This is not a Millstone backup"),
        ("\u{89}PNG\0".to_owned(), "This is not a Millstone backup"),
        (FIRST_VERSION.replace("\"version\":1", "\"version\":4"), "This backup comes from a newer"),
        (FIRST_VERSION[..FIRST_VERSION.len() / 2].to_owned(), "The backup stops before its end"),
        (nested, "The backup stops before its end"),
        (FIRST_VERSION.replace("d2 d3 d7", "d2 d2 d7"), "The backup is damaged at line 1, column"),
    ] {
        let said = import(&mut player, file);
        assert!(said.starts_with(cause), "{said}");
        assert_eq!(player.disk().files(), before);
    }
}

#[test]
fn a_file_that_comes_after_the_app_was_relaunched_is_still_imported() {
    let mut player = Player::new();
    player.act(Action::FileOpened { bytes: FIRST_VERSION.into() });
    assert!(player.form_text().starts_with("Imported"));
}

#[test]
fn a_file_that_fails_after_the_app_was_relaunched_is_still_reported() {
    for failure in [Action::FileNotSaved, Action::FileNotOpened] {
        let mut player = Player::new();
        player.act(failure);
        assert!(player.form_text().starts_with("That did not work"));
    }
}
