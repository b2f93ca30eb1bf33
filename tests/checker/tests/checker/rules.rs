//! The checker's own rules, against figures that come from neither it nor the app.

use millstone_checker::{Fault, Play};

#[test]
fn whole_games_end_as_recorded() {
    let table = include_str!("../data/games.tsv").lines().filter(|line| !line.starts_with('#'));
    let rows: Vec<Vec<_>> = table.map(|line| line.split('\t').collect()).collect();
    assert_eq!(rows.len(), 10);
    for row in rows {
        let play = Play::replay(row[0], row[1], row[3]).unwrap();
        assert_eq!(play.result(), row[2].split(' ').next(), "{row:?}");
    }
}

#[test]
fn the_opening_has_as_many_positions_as_counting_says() {
    for (rules, points) in [("dara", 30), ("morris", 24)] {
        let two_white_stones_and_a_black = points * (points - 1) / 2 * (points - 2);
        let expected = 1 + points + points * (points - 1) + two_white_stones_and_a_black;
        assert_eq!(Play::replay(rules, "w", "").unwrap().planning_states(2), expected);
    }
}

#[test]
fn forbidden_turns_are_refused() {
    let placed = "f5 f4 e4 a3 b5 f3 b2 c3 b3 f2 a4 d3 d1 d4 a1 c4 d5 c5 a5 c1 d2 e2 b1 e1";
    for (rules, first, legal, forbidden) in [
        ("dara", "w", "a1 a5 b1 b5 c1 c5", "d1"),
        ("dara", "w", "a1 a5 b1 b5", "c1xa5"),
        ("dara", "b", &format!("{placed} e4-e3 c4-b4"), "e3-e4"),
        ("morris", "w", "a7 a1 d7 d1", "g7"),
        ("morris", "w", "a7 a1 d7 d1 b6 b2 d6 g1xb6", "g7xa1"),
    ] {
        assert_eq!(Play::replay(rules, first, legal).err(), None, "{legal}");
        let refusal = Play::replay(rules, first, &format!("{legal} {forbidden}")).err();
        assert_eq!(refusal, Some(Fault::IllegalTurn(forbidden.to_owned())));
    }
}
