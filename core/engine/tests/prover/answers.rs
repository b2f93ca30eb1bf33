use millstone_engine::{Proof, Prover, Stop, Verdict};
use millstone_rules::{Game, Position};

/// White wins in two, by `b6-d6` alone.
const WIN_IN_TWO: &str = "W.B/W../.WB/WW..B./.../W../... w 0 0";

fn game(rules: &str, position: &str, turns: &str) -> Game {
    let mut game = Game::from(Position::read(rules.parse().unwrap(), position).unwrap());
    turns.split_whitespace().for_each(|turn| game.play_text(turn).unwrap());
    game
}

fn answer(game: &Game, within: u32) -> String {
    match Prover::new().prove(game, within, u64::MAX, &Stop::default()) {
        Proof::Win { turns, first } => {
            let board = game.rules().board();
            let mut first: Vec<_> = first.into_iter().map(|turn| board.write_turn(turn)).collect();
            first.sort();
            format!("win {turns} {}", first.join(" "))
        }
        Proof::NoWin => "none".to_owned(),
        Proof::Unknown => "unknown".to_owned(),
    }
}

#[test]
fn known_proofs_are_reproduced() {
    let table = include_str!("../data/proofs.tsv").lines().filter(|line| !line.starts_with('#'));
    let rows: Vec<Vec<_>> = table.map(|line| line.split('\t').collect()).collect();
    assert_eq!(rows.len(), 16);
    for row in rows {
        assert_eq!(answer(&game(row[0], row[1], ""), 3), row[2], "{row:?}");
    }
}

#[test]
fn a_win_may_fall_on_the_last_quiet_turn_but_not_after_it() {
    assert_eq!(answer(&game("morris", &format!("{WIN_IN_TWO} 47"), ""), 2), "win 2 b6-d6");
    assert_eq!(answer(&game("morris", &format!("{WIN_IN_TWO} 48"), ""), 2), "none");
}

#[test]
fn a_win_may_not_pass_through_a_third_occurrence() {
    let after_the_key = "W.B/.W./.WB/WW..B./.../W../... b 0 0 0";
    let once = "g7-g4 d6-d7 g4-g7";
    let twice = format!("{once} d7-d6 {once}");
    assert_eq!(answer(&game("morris", after_the_key, once), 2), "win 2 b4-b6 d7-d6");
    assert_eq!(answer(&game("morris", after_the_key, &twice), 2), "win 2 b4-b6");
}

#[test]
fn the_no_return_ban_can_forbid_the_only_win() {
    let board = "....../....B./B..W../.W.W../....WB w 0 0 5";
    assert!(answer(&game("dara", &format!("{board} - -"), ""), 1).starts_with("win 1 e1-d1"));
    assert_eq!(answer(&game("dara", &format!("{board} d1-e1 -"), ""), 1), "none");
}

#[test]
fn running_out_of_nodes_or_being_stopped_is_unknown() {
    let (mut prover, stop) = (Prover::new(), Stop::default());
    let attack = game("morris", &format!("{WIN_IN_TWO} 0"), "");
    let defence = game("morris", &format!("{WIN_IN_TWO} 0"), "b6-d6");
    assert_eq!(prover.prove(&attack, 2, 5, &stop), Proof::Unknown);
    assert_eq!(prover.defend(&defence, 1, 5, &stop).unwrap().verdict, Verdict::Unknown);
    assert!(prover.best_try(&attack, 2, 5, &stop).is_some());

    stop.request();
    assert_eq!(prover.prove(&attack, u32::MAX, u64::MAX, &stop), Proof::Unknown);
    assert_eq!(prover.defend(&defence, 1, u64::MAX, &stop), None);
    assert_eq!(prover.best_try(&attack, 2, u64::MAX, &stop), None);
}

#[test]
fn a_defender_out_of_danger_wins_if_it_can() {
    let mut game = game("dara", "....../....B./B..W../.W.W../....WB w 0 0 5 - -", "");
    let defence = Prover::new().defend(&game, 0, u64::MAX, &Stop::default()).unwrap();
    assert_eq!(defence.verdict, Verdict::Holds);
    game.play(defence.turn).unwrap();
    assert_eq!(game.outcome().unwrap().to_string(), "1-0 reduced");
}
