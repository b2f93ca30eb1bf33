//! Each meaning has one mark on the board, and Help explains them.

use millstone_player::Player;
use millstone_view::*;

const DARA_OPENING: &str =
    "c4 b1 e4 f2 c3 e2 d2 d4 b3 d3 b4 f3 e3 c2 d5 b5 f1 e5 f4 a4 a2 c5 a5 a3";

fn lit(player: &Player) -> Vec<String> {
    let name = |&point: &i32| &*player.board().points[point as usize].name;
    let words = |it: &Highlight| {
        format!("{:?} {}", it.kind, Vec::from_iter(it.points.iter().map(name)).join(" "))
    };
    player.board().highlights.iter().map(words).collect()
}

fn practising(record: &str) -> Player {
    let mut player = Player::new();
    player.press("Open a record");
    player.act(Action::Pasted { text: record.into() });
    player.press_each(&["Review", "To the end", "Play from here"]);
    player
}

#[test]
fn the_line_that_captures_is_lit_until_the_next_turn_and_then_the_ban_shows() {
    let mut player = Player::in_match("Dara", &["Two players"]);
    player.tap(DARA_OPENING);
    assert!(lit(&player).is_empty());
    for taps in ["a2-b2", "c2"] {
        player.tap(taps);
        assert_eq!(lit(&player), ["Capturing b4 b3 b2"]);
    }
    player.tap("b1-a1");
    assert!(lit(&player).is_empty());
    assert_eq!(player.points(|it| it.mark == PointMark::Barred), "a2");
    let tie = player.board().traces.iter().find(|it| it.kind == TraceKind::Barred).unwrap();
    assert_eq!((tie.origin, tie.arrivals[0]), (Some(player.point("b2")), player.point("a2")));
    player.tap("b2");
    assert_eq!(player.points(|it| it.mark == PointMark::Banned), "a2");
}

#[test]
fn the_coach_marks_your_line_and_their_threat_apart() {
    assert_eq!(lit(&practising("a7 d2 g7 b4")), ["OwnLine a7 d7 g7"]);
    assert_eq!(lit(&practising("d6 a1 b4 g1")), ["Threat a1 d1 g1"]);
}

#[test]
fn an_objection_is_graded_and_advice_is_not() {
    let mut player = practising("d6 a1 b4 g1");
    assert_eq!(player.play().objection, None);
    player.tap("e5");
    assert!(player.play().objection.is_some());
}

#[test]
fn a_hint_has_the_board_to_itself_and_its_button_takes_no_room() {
    let mut player = practising("d6 a1 b4 g1");
    player.press("Hint");
    assert_eq!(
        Vec::from_iter(player.board().traces.iter().map(|it| it.kind)),
        [TraceKind::Suggested]
    );
    assert_eq!(
        Vec::from_iter(player.play().tools.iter().map(|it| &it.label)),
        ["Undo", "Play hint"]
    );
    assert!(player.play().prompts.is_empty());
}

#[test]
fn pause_is_a_tool_only_with_a_clock() {
    for (clock, is_a_tool) in [("None", false), ("5+0", true)] {
        let player = Player::in_match("Navkakari", &[clock]);
        let has_pause = |commands: &[Command]| commands.iter().any(|it| it.action == Action::Pause);
        assert_eq!(
            [has_pause(&player.play().tools), has_pause(&player.play().menu)],
            [is_a_tool, !is_a_tool]
        );
    }
}

#[test]
fn the_legend_pairs_each_mark_with_its_words_and_has_a_ban_only_where_there_is_one() {
    for (game, count) in [("Dara", 11), ("Navkakari", 10)] {
        let mut player = Player::in_match(game, &["Two players"]);
        player.press("Help");
        let Passage { paragraphs, samples, .. } =
            &player.frame.dialog.as_ref().unwrap().passages[1];
        assert_eq!([paragraphs.len(), samples.len()], [count; 2]);
        let words = |mark| &paragraphs[samples.iter().position(|it| it.mark == mark).unwrap()];
        assert!(words(SampledMark::Capturing).starts_with("A gold bar"));
        assert!(words(SampledMark::Threat).starts_with("A dotted red outline"));
    }
}
