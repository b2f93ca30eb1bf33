//! What each version of the format holds, and which is written.

use std::path::Path;

use millstone_player::Player;

use crate::{
    backup::{export, import},
    saves::copy_folder,
    training::{due_after, progress},
};

fn version(json: &str) -> u64 {
    serde_json::from_str::<serde_json::Value>(json).unwrap()["version"].as_u64().unwrap()
}

#[test]
fn the_saves_and_the_backup_of_version_2_open_whole() {
    let (mut opened, mut imported) = (Player::launching(|_| {}), Player::new());
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2");
    opened.relaunch_after(|player| copy_folder(&fixture, &player.file("")));
    import(&mut imported, include_str!("../fixtures/backup-v2.json"));
    for mut player in [opened, imported] {
        let mut visit = |labels: &[&str]| {
            labels.iter().for_each(|label| player.send(player.find(label).unwrap()));
            let seen = player.listed();
            player.press("Back");
            seen
        };
        assert_eq!(visit(&["Continue Morabaraba"]), "1. a7 [b6]");
        assert_eq!(visit(&["Continue your try"]), "1. d6 [f4]");
        assert_eq!(visit(&["Analysis board"]), "1. [d6] f4 / > 1… b4 {sharper}");
        player.press("History");
        for (row, turns) in [("Analysis", "1. a1"), ("Imported record", "1. g1 {a corner} / 1… g4")]
        {
            player.send(player.find(row).unwrap());
            assert_eq!(player.listed().replace(['[', ']'], ""), turns);
            player.press("Back");
        }
        assert_eq!((player.history().rows.len(), player.notice()), (2, ""));
    }
}

#[test]
fn the_saves_and_the_backup_of_version_3_open_whole() {
    let (mut opened, mut imported) = (Player::launching(|_| {}), Player::new());
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v3");
    opened.relaunch_after(|player| copy_folder(&fixture, &player.file("")));
    import(&mut imported, include_str!("../fixtures/backup-v3.json"));
    for mut player in [opened, imported] {
        assert_eq!(due_after(1, &mut player), "3 due today");
        let (ratings, bars) = progress("Dara", &mut player);
        assert_eq!(ratings.len(), 3);
        assert_eq!(bars.last().unwrap(), "Match me: 0 won, 0 drawn, 1 lost");
        player.go_home();
        player.press("Continue Dara");
        assert_eq!(player.play().subtitle, "Computer, Match me 7");
        ["Back", "Studies", "Run"].iter().for_each(|label| player.press(label));
        assert!(player.form_text().starts_with("So far: 1 solved, 1 missed"));
        ["Back", "How to play well"].iter().for_each(|label| player.press(label));
        assert_eq!((player.play().title.as_str(), player.notice()), ("Prepare a line", ""));
    }
}

#[test]
fn training_and_match_me_are_marked_as_version_3() {
    let mut player = Player::in_match("Dara", &["Match me"]);
    player.go_home();
    ["Study of the day", "Solution", "Back"].iter().for_each(|label| player.press(label));
    let mut files = player.disk().files();
    files.retain(|name, _| version(&player.disk().text(name)) == 3);
    assert_eq!(
        Vec::from_iter(files.keys()),
        ["match-dara.json", "preferences.json", "training.json"]
    );
    assert_eq!(version(&export(&mut player)), 3);
}

#[test]
fn only_what_the_first_release_cannot_read_is_marked_as_newer() {
    type Deed = fn(&mut Player);
    let novelties: [(Deed, &[&str]); 4] = [
        (|_| {}, &[]),
        (|it| it.start("Dara", &["Doki"]), &["match-dara.json", "preferences.json"]),
        (|it| it.import("1. d6"), &["history/1.json"]),
        (
            |it| {
                it.press("Analysis board");
                it.tap("d6");
            },
            &["analysis-place.json", "analysis.json"],
        ),
    ];
    for (novelty, newer) in novelties {
        let mut player = Player::at_morris(&["Diagonal"], "d6");
        player.go_home();
        novelty(&mut player);
        player.go_home();
        let mut files = player.disk().files();
        files.retain(|name, _| version(&player.disk().text(name)) > 1);
        assert_eq!(Vec::from_iter(files.keys()), newer);
        assert_eq!(version(&export(&mut player)), if newer.is_empty() { 1 } else { 2 });
    }
}
