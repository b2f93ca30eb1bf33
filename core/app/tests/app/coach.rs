use millstone_player::Player;

#[test]
fn the_coach_names_a_threat_and_points_at_it() {
    let player = Player::practising("morris", "BB./.../.../W...../.../.../..W w 7 7 0");
    assert_eq!(player.play().coaching, ["Watch g7: your opponent could close a mill there."]);
    assert_eq!(player.points(|point| point.spotlit), "a7 d7 g7");
}

#[test]
fn the_coach_explains_the_players_turn_and_a_hints_reason() {
    let mut player = Player::practising("morris", "BB./.../.../W...../.../.../..W w 7 7 0");
    player.press("Hint");
    assert!(player.play().coaching.len() >= 2, "{:?}", player.play().coaching);
    player.tap("g7");
    assert!(player.play().coaching[0].starts_with("You "), "{:?}", player.play().coaching);
    assert!(player.play().coaching[0].contains("g4") || player.play().coaching[0].contains("g7"));
}

#[test]
fn the_coach_reports_a_forced_win() {
    let player =
        Player::practising("dara", "...WWW/.B..../..W.../....../.BWWB. w 0 0 3 c2-c1 b2-b1");
    assert_eq!(player.play().coaching, ["You can force a win within 2 turns. Look at d1."]);
}

#[test]
fn there_is_always_advice_in_practice_and_none_in_a_match() {
    for game in ["Dara", "Navkakari"] {
        assert_eq!(Player::in_match(game, &[]).play().coaching, [""; 0]);
        let mut player = Player::in_match(game, &["Practice"]);
        for _ in 0..4 {
            assert!((1..=3).contains(&player.play().coaching.len()));
            player.make_some_turn();
        }
    }
}
