use millstone_player::{Player, games::*};
use millstone_view::{Action, Keystroke, TraceKind};

const FORKED: &str = "a7 d2 g7 d7 c3 b4 e5";
const WON_ENDING: &str = "BW./.W./.WB/.B.BW./.WB/.W./BW. w 0 0 0";

fn reviewing(text: &str) -> Player {
    let mut player = Player::new();
    player.import(text);
    player
}

fn score(player: &Player) -> &str {
    &player.review().score.as_ref().unwrap().text
}

#[test]
fn a_review_steps_through_every_turn() {
    let mut player = Player::at_morris(&[], "d6 d2 f4");
    player.press("Resign");
    player.press("Resign");
    player.press("Review");
    assert_eq!(player.review().subtitle, "Ivory v Ebony · Ivory wins");
    for (step, stones) in [
        ("Next turn", "d6"),
        ("To the start", ""),
        ("To the end", "d2 d6 f4"),
        ("Previous turn", "d2 d6"),
    ] {
        player.press(step);
        assert_eq!(player.stones(|_| true), stones);
    }
    player.key(Keystroke::Left);
    let review = player.review();
    assert_eq!(review.caption, "Ivory placed on d6.");
    assert_eq!([&review.stocks[0].text, &review.stocks[1].text], ["8 in hand", "9 in hand"]);
    assert!(review.turns.iter().all(|turn| turn.standing.is_some()));
    assert!(review.score.is_some() && review.lines[0].turns[0].starts_with("1."));
}

#[test]
fn stepping_never_waits_for_the_analysis() {
    let mut player = Player::at_dara(&format!("{DARA_PLACING} {DARA_SLIDING}"));
    player.send(Action::Review);
    player.send(Action::ShowTurn { turns: 2 });
    assert_eq!(player.stones(|_| true), "b1 c4");
    assert!(player.review().progress.as_ref().unwrap().fraction < 1.0);
}

#[test]
fn the_shown_turn_is_analysed_before_those_that_lead_to_it() {
    let mut player = Player::at_dara(&format!("{DARA_PLACING} {DARA_SLIDING}"));
    player.send(Action::Review);
    player.send(Action::ShowTurn { turns: 25 });
    while player.review().turns[23].standing.is_none() {
        player.await_wake();
    }
    assert!(player.review().score.is_some());
}

#[test]
fn it_opens_on_a_summary_and_leads_to_a_missed_win() {
    let mut player = reviewing("[Position \"B../W../..B/..WW../.../WB./... w 0 0 7\"]\n1. e4-f4");
    let [white, black] = &player.review().summary[..] else { panic!("no summary") };
    assert_eq!((white.marks[2].text.as_str(), black.accuracy.as_str()), ("1 blunder", "–"));
    assert!(white.accuracy.trim_end_matches('%').parse::<u8>().unwrap() < 50);
    player.press("Next mistake");
    assert_eq!(player.listed(), "1. [e4-f4??]");
    assert!(player.review().summary.is_empty() && player.find("Next mistake").is_none());
    assert!(player.review().comments[0].starts_with("Blunder: c4-b4x"));
    let better = player.board().traces.iter().find(|trace| trace.kind == TraceKind::Suggested);
    assert_eq!(better.unwrap().arrivals, [player.point("b4")]);
}

#[test]
fn a_mistake_comes_with_its_reason() {
    let mut player = reviewing(FORKED);
    player.press("To the end");
    assert!(player.review().comments[1].contains("b2"), "{:?}", player.review().comments);
}

#[test]
fn a_tap_on_the_better_turn_tries_it_in_place_of_the_played_one() {
    let mut player = reviewing(FORKED);
    player.press("To the end");
    let better = player.board().traces.iter().find(|trace| trace.kind == TraceKind::Suggested);
    let point = better.unwrap().arrivals[0];
    player.act(Action::Press { point });
    player.act(Action::Release { point: Some(point) });
    let name = player.board().points[point as usize].name.clone();
    assert_eq!(player.review().title, "Analysis board");
    assert!(player.listed().contains(&format!("4. e5 / > 4. [{name}] ")), "{}", player.listed());
}

#[test]
fn every_side_line_of_one_review_goes_into_one_analysis() {
    let mut player = reviewing("d6 d2 f4");
    player.tap("d6");
    assert_eq!(player.review().title, "Review");
    player.tap("a1");
    player.press("Back");
    assert_eq!(player.listed().replace(['?', '!'], ""), "1. [d6] d2 2. f4");
    player.tap("g1");
    player.relaunch();
    player.press("Analysis board");
    assert_eq!(player.listed(), "1. d6 d2 / > 1… a1 / > 1… [g1] / 2. f4");
}

#[test]
fn a_records_own_side_lines_are_stepped_through_with_a_score() {
    let mut player = reviewing("1. d6 f4 (1... d2 {Solid.} 2. f4) 2. d2");
    player.press("Side line, 1, Ebony, d2");
    player.press("Next turn");
    assert_eq!(player.stones(|_| true), "d2 d6 f4");
    assert!(player.review().score.is_some() && player.review().lines.len() == 1);
    assert!(player.listed().contains("> 1… d2 {Solid.} / > 2. [f4]"));
}

#[test]
fn an_ending_that_the_tables_cover_reads_as_a_draw() {
    let mut player = reviewing("[Position \"W.B/.W./B../.W..B./.../B../..W w 0 0 0\"] 1. g1-d1");
    player.press("To the end");
    assert_eq!(score(&player), "Draw");
    assert_eq!(player.review().comments.last().unwrap(), "With best play this is a draw.");
}

#[test]
fn a_stated_result_does_not_hide_the_ending_on_the_board() {
    let mut player = reviewing(
        "[Result \"1-0\"]\nc3 a1 d2 g7 b4 f6 b2 f4 f2xf4 d1 b6xd1 f4 d3 c5 a4 g4 e3xg4 e5 b6-d6 \
         g7-g4 c3-c4xg4 f4-g4 d2-d1 f6-f4 c4-c3xf4 e5-e4 c3-c4xg4 c5-e5 d6-b6xe5 1-0",
    );
    let cause = player.review().caption.split_once("· ").unwrap().1.to_owned();
    assert!(cause.starts_with("Ebony is down to two"), "{cause}");
    player.press("To the end");
    assert_eq!((score(&player), player.review().comments.last()), ("1–0", Some(&cause)));
    assert!(player.copied("Copy record").contains("[Termination \"reduced\"]"));
}

#[test]
fn play_from_here_keeps_the_players_side_and_leaves_their_match_alone() {
    let mut player = Player::in_match("Navkakari", &[]);
    player.tap("d6");
    ["Resign", "Resign", "New match"].into_iter().for_each(|label| player.press(label));
    player.tap("a1");
    let stones = player.stones(|_| true);
    player.relaunch();
    player.press("History");
    player.act(player.history().rows[0].action.clone());
    player.press("Next turn");
    player.press("Play from here");
    assert_eq!((player.play().near.detail.as_str(), player.board().stones.len()), ("Ivory", 2));
    player.make_some_turn();
    player.relaunch();
    player.press("Continue Navkakari");
    assert_eq!(player.stones(|_| true), stones);
}

#[test]
fn with_no_side_of_their_own_the_player_takes_the_mover_or_chooses() {
    for (command, side) in [("Play from here", "Ebony"), ("Play from here as Ivory", "Ivory")] {
        let mut player = reviewing("1. d6 d2 2. f4 b4");
        player.press("Next turn");
        player.press(command);
        assert_eq!(player.play().near.detail, side);
        assert_eq!(player.find("Undo"), None);
    }
}

#[test]
fn the_shown_turn_can_be_tried_again_if_there_is_one() {
    let mut player = reviewing("1. d6 d2 2. f4 b4");
    player.act(Action::Retry);
    player.press("To the end");
    player.act(Action::Retry);
    assert_eq!(player.play().near.detail, "Ebony");
    assert_eq!(player.stones(|_| true), "d2 d6 f4");
}

#[test]
fn a_very_long_record_is_graphed_a_chapter_at_a_time_and_plays_on() {
    let mut player = Player::new();
    player.press("Open a record");
    let text = format!("{MORRIS_REPETITION}{}", " d7-g7 a4-a7 g7-d7 a7-a4".repeat(500));
    player.act(Action::Pasted { text });
    player.send(Action::ReadRecord);
    assert_eq!(player.review().turns.len(), 400);
    player.send(Action::ShowTurn { turns: i32::MAX });
    assert_eq!(player.review().turns.len(), 26);
    player.press("Play from here");
    player.make_some_turn();
    assert_eq!(player.ending(), "");
}

/// The score and the last comments after the one `turn` that is played from `position`.
fn verdict(position: &str, turn: &str) -> (String, String) {
    let mut player = reviewing(&format!("[Position \"{position}\"] 1. {turn}"));
    player.press("To the end");
    (score(&player).to_owned(), player.review().comments.join(" "))
}

#[test]
fn only_a_win_that_is_proved_under_the_draw_rules_is_called_a_won_game() {
    let (_, proved) = verdict("B../W../..B/..WW../.../WB./... w 0 0 7", "e4-f4");
    assert!(proved.contains("This lost a won game."), "{proved}");

    let (score, by_tables) = verdict(WON_ENDING, "d1-g1");
    assert_eq!(score, "Draw");
    assert!(by_tables.contains("the endgame tables showed a win"), "{by_tables}");
    assert!(!by_tables.contains("won game"), "{by_tables}");

    let (_, guessed) = verdict(".../BB./.../.W..B./.W./W../... w 6 6 0", "g1");
    assert!(!guessed.contains("won game") && !guessed.contains("tables"), "{guessed}");
}

#[test]
fn a_win_by_the_large_tables_shows_no_distance() {
    let (score, kept) = verdict(WON_ENDING, "d2-f2");
    assert_eq!(score, "1–0");
    assert!(
        kept.ends_with("Ivory wins by the endgame tables, if it makes progress in time."),
        "{kept}"
    );

    let (score, lost) = verdict("BB./..B/WW./.BB.../.BW/WW./... w 0 0 0", "d2-d1");
    assert_eq!(score, "0–1");
    assert!(lost.contains("Before this turn, a draw could be held."), "{lost}");
}
