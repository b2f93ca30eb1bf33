use millstone_player::Player;
use millstone_view::{Screen, Side, TraceKind};

const THREAT: &str = "BB./.../.../W...../.../.../..W w 7 7 0";

/// What the coach says, and the points that it marks.
fn said(player: &Player) -> (String, String) {
    (player.play().coaching.join(" "), player.points(|point| point.spotlit))
}

fn pair(sentence: &str, points: &str) -> (String, String) {
    (sentence.to_owned(), points.to_owned())
}

fn practising_after(record: &str) -> Player {
    let mut player = Player::new();
    player.import(record);
    player.press("To the end");
    player.press("Play from here");
    player
}

#[test]
fn the_coach_points_at_a_threat_and_gives_a_hint_its_reason() {
    let mut player = Player::practising("morris", THREAT);
    assert_eq!(
        said(&player),
        pair("Your opponent threatens to close the marked mill: stop it.", "a7 d7 g7")
    );
    assert_eq!(player.board().points[player.point("g7") as usize].label, "g7, empty, marked");
    player.press("Hint");
    let reason = "Place on g7. This blocks the marked mill before your opponent can close it.";
    assert_eq!(said(&player), pair(reason, "a7 d7 g7"));
}

#[test]
fn a_fork_is_seen_coming_and_a_turn_that_allows_it_can_be_taken_back() {
    let mut player = practising_after("a7 d2 g7 d7 c3 b4");
    let (warning, points) = said(&player);
    assert!(warning.contains("fork") && points.contains("b2"), "{warning} {points}");
    player.tap("e5");
    let objection = "That allows a fork: the reply shown would threaten the marked mills at once.";
    assert_eq!(said(&player), pair(objection, "b2 b4 b6 d2 f2"));
    let reply = player.board().traces.iter().find(|it| it.kind == TraceKind::Feared).unwrap();
    assert_eq!(reply.arrivals, [player.point("b2")]);
    assert_eq!(player.stones(|stone| stone.side == Side::Black), "b4 d2 d7", "the computer waits");
    player.press("Take it back");
    assert_eq!(said(&player), (warning, points));
    player.tap("e5");
    player.press("Play on");
    assert_eq!(player.stones(|stone| stone.side == Side::Black).split(' ').count(), 4);
}

#[test]
fn the_coach_does_not_ask_for_a_defence_that_there_is_not() {
    let sentence =
        "You cannot stop all the marked mills, so choose the one that you would rather allow.";
    assert_eq!(
        said(&practising_after("a7 d2 g7 d7 c3 b4 e5 b2")),
        pair(sentence, "b2 b4 b6 d2 f2")
    );
}

#[test]
fn crossings_are_advised_only_while_one_is_free() {
    let (sentence, points) = said(&practising_after("d6 d2"));
    assert!(sentence.contains("crossings") && points == "b4 f4", "{sentence} {points}");
    assert!(!said(&practising_after("d6 d2 b4 f4")).0.contains("crossing"));
}

#[test]
fn the_coach_objects_to_each_corner_in_dara() {
    let mut player = Player::in_match("Dara", &["Practice"]);
    let mut objections = Vec::new();
    for corner in ["a1", "a5", "f1", "f5"] {
        if !player.stones(|_| true).contains(corner) {
            player.tap(corner);
            objections.push(said(&player).0);
            player.press("Play on");
        }
    }
    assert!(objections.len() >= 3 && objections[0].starts_with("A corner has"), "{objections:?}");
}

#[test]
fn a_turn_that_closes_two_lines_is_named_by_where_they_cross() {
    let mut player = Player::new();
    player.import("1. d7 b6 2. g7 d2 3. a4 f4 4. a1 c3 5. a7xb6");
    player.press("To the end");
    let Screen::Review { review } = player.screen() else { panic!("no review") };
    let said = &review.comments;
    assert!(said.contains(&"This turn closed a mill at a7.".to_owned()), "{said:?}");
}

#[test]
fn the_coach_reports_a_forced_win() {
    let player =
        Player::practising("dara", "...WWW/.B..../..W.../....../.BWWB. w 0 0 3 c2-c1 b2-b1");
    assert_eq!(
        said(&player),
        pair("You can force a win within 2 turns, starting at the mark.", "d1")
    );
}

#[test]
fn practice_always_has_one_sentence_that_names_no_point_and_a_match_has_none() {
    for game in ["Dara", "Navkakari"] {
        assert_eq!(Player::in_match(game, &[]).play().coaching, [""; 0]);
        let mut player = Player::in_match(game, &["Practice"]);
        for _ in 0..8 {
            let [sentence] = &player.play().coaching[..] else {
                panic!("{:?}", player.play().coaching)
            };
            assert_eq!(sentence.matches('.').count(), 1, "{sentence}");
            assert!(
                player.board().points.iter().all(|it| !sentence.contains(&it.name)),
                "{sentence}"
            );
            match player.find("Play on") {
                Some(play_on) => player.act(play_on),
                None => player.make_some_turn(),
            }
        }
    }
}
