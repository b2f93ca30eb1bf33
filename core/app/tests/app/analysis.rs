use millstone_player::{Player, games::*};
use millstone_view::{Action, Entry, Keystroke, TraceKind};

fn at_board(turns: &str) -> Player {
    let mut player = Player::new();
    player.press("Analysis board");
    player.tap(turns);
    player
}

fn comment(player: &mut Player, text: &str) {
    player.press("Comment");
    player.act(Action::Edit { entry: Entry::Comment, text: text.to_owned() });
    player.press("Done");
}

#[test]
fn side_lines_branch_off_and_are_promoted_and_deleted() {
    let mut player = at_board("d6 f4 d2");
    player.act(Action::ShowTurn { turns: 1 });
    player.tap("b4 g7");
    assert_eq!(player.listed(), "1. d6 f4 / > 1… b4 2. [g7] / 2. d2");
    player.press("Promote");
    assert_eq!(player.listed(), "1. d6 b4 / > 1… f4 2. d2 / 2. [g7]");
    assert_eq!(player.find("Promote"), None);
    player.press("Previous turn");
    player.press("Delete");
    assert!(player.frame.dialog.is_some());
    player.press("Delete");
    assert_eq!(player.listed(), "1. [d6] f4 2. d2");
}

#[test]
fn a_turn_that_was_tried_is_followed_and_next_retraces_previous() {
    let mut player = at_board("d6 f4");
    player.press("Previous turn");
    player.tap("b4 g7");
    player.press("To the start");
    player.tap("d6");
    player.press("Next turn");
    assert_eq!(player.listed(), "1. d6 f4 / > 1… [b4] 2. g7");
    player.key(Keystroke::Up);
    assert_eq!(player.stones(|_| true), "d6 f4");
}

#[test]
fn undo_takes_back_only_a_turn_on_which_nothing_hangs() {
    let mut player = at_board("d6 f4 d2");
    player.act(Action::Undo);
    player.press("Previous turn");
    player.act(Action::Undo);
    assert_eq!(player.listed(), "1. [d6] f4");
}

#[test]
fn it_outlasts_the_process_and_its_record_holds_all_of_it() {
    let mut player = at_board("d6 f4");
    comment(&mut player, "a {brace} and (1-0)");
    player.press("Previous turn");
    player.tap("b4");
    player.press("To the start");
    comment(&mut player, "first");
    player.act(Action::ShowNode { node: 3 });
    let listed = "{first} / 1. d6 f4 {a {brace} and (1-0)} / > 1… [b4]";
    assert_eq!(player.listed(), listed);
    assert_eq!(player.review().subtitle, "Navkakari · Saved");

    player.die_and_relaunch();
    player.press("Analysis board");
    assert_eq!(player.listed(), listed);

    let mut friend = Player::new();
    friend.import(&player.copied("Copy record"));
    friend.act(Action::ShowNode { node: 3 });
    assert_eq!(friend.listed(), listed);
}

#[test]
fn a_new_analysis_sends_the_last_to_the_history_and_a_look_displaces_nothing() {
    let mut player = at_board("d6 f4");
    player.press("Back");
    player.import("1. a7 a1");
    player.press("Analyse");
    player.press("To the end");
    player.relaunch();
    player.press("Analysis board");
    assert_eq!(player.listed(), "1. d6 [f4]");
    player.press("New analysis");
    player.press("Dara");
    player.tap("c3");
    player.relaunch();
    player.press("History");
    player.act(player.history().rows[0].action.clone());
    assert_eq!(player.listed(), "1. d6 [f4]");
}

#[test]
fn the_best_three_turns_show_and_one_is_played_by_a_tap() {
    let mut player = at_board("a7 a1 d7 d1");
    let review = player.review().clone();
    assert_eq!(review.lines.len(), 3);
    assert_eq!(review.score.as_ref(), Some(&review.lines[0].score));
    let best = player.board().traces.iter().find(|trace| trace.kind == TraceKind::Suggested);
    let arrival = player.board().points[best.unwrap().arrivals[0] as usize].name.clone();
    assert!(review.lines[0].turns[0].contains(&arrival), "{arrival}");
    player.send(review.lines[0].action.clone());
    assert!(player.review().caption.starts_with(&format!("Ivory placed on {arrival}")));
    assert!(player.review().lines.is_empty(), "the step waited for the engine");
}

#[test]
fn the_end_of_a_line_takes_no_turn_and_says_why() {
    let mut player = at_board(MORRIS_REPETITION);
    assert_eq!(player.review().score.as_ref().unwrap().text, "Draw");
    assert!(player.review().caption.contains("third"), "{}", player.review().caption);
    assert!(!player.board().interactive && player.review().lines.is_empty());
    player.press("Play from here");
    assert_eq!(player.ending(), "");
}

#[test]
fn side_lines_go_no_deeper_than_a_record_can_hold() {
    let mut player = at_board(&MORRIS_REPETITION.split(' ').take(18).collect::<Vec<_>>().join(" "));
    let mut game = player.record().game;
    for _ in 0..=32 {
        let quiet: Vec<_> =
            game.legal_turns().into_iter().filter(|turn| turn.capture().is_none()).collect();
        let at = game.position().digest() as usize % (quiet.len() - 1);
        let play = |turn| Action::PlayTurn { turn: game.rules().board().write_turn(turn) };
        player.send(play(quiet[at]));
        player.send(Action::Key { stroke: Keystroke::Left });
        player.send(play(quiet[at + 1]));
        game.play(quiet[at + 1]).unwrap();
    }
    assert_eq!(player.review().warning.as_deref(), Some("Side lines can lie at most 32 deep."));
    assert_eq!(player.record().game.turns().len(), 19);
}

#[test]
fn a_tree_of_ten_thousand_turns_is_listed_a_page_at_a_time() {
    let mut player = Player::new();
    player.press("Open a record");
    let text = format!("{MORRIS_REPETITION}{}", " d7-g7 a4-a7 g7-d7 a7-a4".repeat(2500));
    player.act(Action::Pasted { text });
    player.send(Action::ReadRecord);
    player.send(Action::Analyse);
    player.send(Action::ShowTurn { turns: 9000 });
    let list = player.review().list.clone().unwrap();
    assert_eq!(list.runs[0].turns.len(), 160);
    player.send(list.later.unwrap().action);
    assert!(player.listed().starts_with("4561. [g7-d7] a7-a4 4562."), "{}", player.listed());
}

#[test]
fn an_analysis_that_would_outgrow_a_record_refuses_more() {
    let mut player = Player::new();
    player.import(&format!("1. d6 {{{}}}", "x".repeat((1 << 20) - 400)));
    player.press("Analyse");
    comment(&mut player, &"y".repeat(400));
    assert!(player.review().warning.as_ref().unwrap().starts_with("This analysis is full"));
    assert_eq!(player.record().game.turns().len(), 1);
}

#[test]
fn a_finished_study_opens_on_the_board_at_its_position() {
    let mut player = Player::new();
    player.press("Studies");
    player.press("1");
    let stones = player.stones(|_| true);
    player.act(Action::Analyse);
    player.press("Hint");
    player.press("Play hint");
    player.press("Analyse");
    assert_eq!(player.stones(|_| true), stones);
    assert_eq!(player.review().score.as_ref().unwrap().text, "1–0 in 1");
}
