//! Pasted records and analyses in the saves, the history and a backup.

use std::sync::{Arc, Mutex};

use millstone_player::{Player, memory::Operation};
use millstone_view::Action;

use crate::{
    backup::{export, import},
    failing_disk::through_every_failure,
};

const RECORD: &str = "[White \"Ama\"]\n[Black \"Kofi\"]\n1. d6 {central} f4 (1... b4) 2. d2 1-0";

/// From home and back: plays `turns` on a new board.
fn analyse(player: &mut Player, turns: &str) {
    player.press("Analysis board");
    player.act(Action::NewAnalysis);
    player.tap(turns);
    player.go_home();
}

/// The turns on the analysis board, then those of each row of the history.
fn kept(player: &mut Player) -> Vec<String> {
    let visit = |player: &mut Player, open| {
        player.send(open);
        let listed = player.listed().replace(['[', ']'], "");
        player.act(Action::Back);
        listed
    };
    player.go_home();
    let mut all = vec![visit(player, Action::OpenAnalysis)];
    player.press("History");
    all.extend(player.history().rows.clone().into_iter().map(|row| visit(player, row.action)));
    player.go_home();
    all
}

#[test]
fn each_row_says_what_it_is_and_a_record_is_kept_once_at_the_top() {
    let mut player = Player::in_a_hurry();
    player.import(RECORD);
    player.go_home();
    analyse(&mut player, "a1");
    analyse(&mut player, "g7");
    player.import(&RECORD.replace('\n', "\r\n"));
    player.die_and_relaunch();
    player.press("History");
    let rows = player.history().rows.iter().map(|row| format!("{}: {}", row.title, row.detail));
    assert_eq!(
        Vec::from_iter(rows),
        [
            "Imported record: Navkakari · Ama v Kofi · Ivory wins · 2 moves · 25\u{a0}Dec\u{a0}2026",
            "Analysis: Navkakari · 1 move · 25\u{a0}Dec\u{a0}2026"
        ]
    );
    assert_eq!(player.find("Resume"), None);
    player.press("Analysis");
    assert_eq!(player.review().title, "Analysis board");
    assert_eq!(kept(&mut player), ["1. g7", "1. d6 {central} / 1… f4 / > 1… b4 / 2. d2", "1. a1"]);
}

#[test]
fn reopening_and_editing_an_analysis_leaves_no_copies() {
    let mut player = Player::in_a_hurry();
    analyse(&mut player, "d6 f4");
    analyse(&mut player, "a1");
    let edits = [(Action::Tap { point: 0 }, "1. d6 f4 2. a7"), (Action::Undo, "1. d6 f4")];
    for (edit, edited) in edits {
        player.press("History");
        player.press("Analysis");
        player.act(edit);
        assert_eq!(kept(&mut player), [edited, "1. a1"]);
        analyse(&mut player, "a1");
    }
}

#[test]
fn the_history_keeps_only_the_later_state_of_an_analysis() {
    let mut player = Player::in_a_hurry();
    for turns in ["d6 f4", "d6 b4", "d6 f4 d2", "d6", "g7"] {
        analyse(&mut player, turns);
    }
    assert_eq!(kept(&mut player), ["1. g7", "1. d6 f4 2. d2", "1. d6 b4"]);
}

#[test]
fn writes_that_wait_collapse_and_a_step_writes_no_text() {
    let (mut player, written) = (Player::in_a_hurry(), Arc::new(Mutex::new(Vec::new())));
    analyse(&mut player, "d6");
    player.press("Analysis board");
    let log = written.clone();
    player.disk().fail(move |operation, name| {
        log.lock().unwrap().extend((operation == Operation::Write).then(|| name.to_owned()));
        None
    });
    let take = || Vec::from_iter(written.lock().unwrap().drain(..));
    player.taps("f4 d2 b4 g7 a1").into_iter().for_each(|tap| player.send(tap));
    assert!(player.review().subtitle.ends_with("Saving…"));
    player.act(Action::Poll);
    assert!(player.review().subtitle.ends_with("Saved"));
    assert_eq!(take(), ["analysis.json", "analysis-place.json"].repeat(2));
    (1..=4).for_each(|turns| player.send(Action::ShowTurn { turns }));
    player.act(Action::Poll);
    assert_eq!(take(), ["analysis-place.json"; 2]);
    player.die_and_relaunch();
    player.press("Analysis board");
    assert_eq!(player.listed(), "1. d6 f4 2. d2 [b4] 3. g7 a1");
}

#[test]
fn no_failure_and_no_death_loses_or_doubles_a_reopened_analysis() {
    let prepare = || {
        let mut player = Player::in_a_hurry();
        ["a1", "d6", "a1 a4"].iter().for_each(|turns| analyse(&mut player, turns));
        player
    };
    let play = |player: &mut Player| {
        player.press("History");
        player.send(player.find("Analysis").unwrap());
        player.send(player.taps("f4").remove(0));
        while player.review().subtitle.ends_with("Saving…") {
            player.await_wake();
        }
        player.review().subtitle.ends_with("Saved")
    };
    through_every_failure(prepare, play, |player, is_saved| {
        let mut kept = kept(player);
        // Until the later state has taken its place, the earlier one is rightly there.
        kept.retain(|it| is_saved || !["", "1. a1"].contains(&it.as_str()));
        kept.sort_unstable();
        let is_whole = |reopened| kept == ["1. a1 a4", reopened];
        assert!(is_whole("1. d6 f4") || (!is_saved && is_whole("1. d6")), "{kept:?}");
    });
}

#[test]
fn records_and_analyses_go_back_and_forth_without_loss_or_copies() {
    let (mut phone, mut tablet) = (Player::in_a_hurry(), Player::in_a_hurry());
    phone.import("1. g1 g4");
    phone.go_home();
    analyse(&mut phone, "a1");
    analyse(&mut phone, "d6");
    let early = export(&mut phone);
    assert_eq!(
        import(&mut tablet, &early),
        "New games: 1. Analyses added or brought up to date: 2."
    );
    assert_eq!(kept(&mut tablet), ["1. d6", "1. a1", "1. g1 g4"]);

    analyse(&mut tablet, "d6 f4");
    analyse(&mut tablet, "a1 a4");
    let later = export(&mut tablet);
    for backup in [&later, &early, &later] {
        import(&mut phone, backup);
    }
    phone.die_and_relaunch();
    assert_eq!(kept(&mut phone), ["1. d6 f4", "1. a1 a4", "1. g1 g4"]);
}

#[test]
fn a_record_that_is_damaged_in_its_text_is_set_aside_and_spoils_no_backup() {
    let damaged = || {
        let mut player = Player::in_a_hurry();
        player.import("1. d6 f4");
        player.go_home();
        let backup = export(&mut player).replace("d6 f4", "d6 d6");
        player
            .disk()
            .put("history/1.json", player.disk().text("history/1.json").replace("f4", "d6"));
        (player, backup)
    };
    let (mut player, backup) = damaged();
    player.press("History");
    player.press("Imported record");
    assert!(player.history().rows.is_empty() && player.notice().contains("set aside"));
    let mut other = Player::in_a_hurry();
    assert!(
        import(&mut other, backup).starts_with("A record or an analysis in the backup is damaged")
    );
    assert!(import(&mut other, export(&mut damaged().0)).ends_with("were all here already."));
}
