use millstone_coach::facts;
use millstone_rules::{Position, Rules};

/// Each remark as its fact and the names of its points.
fn said(rules: Rules, position: &str, turn: &str) -> Vec<String> {
    let (position, board) = (Position::read(rules, position).unwrap(), rules.board());
    let turn = board.read_turn(turn).unwrap();
    position.play(turn).unwrap();
    let remarks = facts(&position, turn).into_iter().map(|remark| {
        let names: Vec<_> = remark.points.iter().map(|point| board.name(point)).collect();
        format!("{:?} {}", remark.fact, names.join(" "))
    });
    remarks.collect()
}

#[test]
fn a_kukri_runs_between_two_mills() {
    assert_eq!(
        said(Rules::MORRIS, "WWW/W.W/.../....../B.B/.B./B.B w 0 0 0", "d7-d6xd2"),
        [
            "ClosesLine b6 d6 f6",
            "RunningMill a7 d7 g7 b6 d6 f6",
            "BreaksThreat c3 d3 e3 d2 a1 d1 g1"
        ]
    );
}

#[test]
fn a_dara_line_is_opened_only_if_another_stone_can_close_it() {
    let opened = |board| said(Rules::Dara, &format!("{board} w 0 0 0 - -"), "b4-b5");
    assert_eq!(opened("....../WWW.../....../....../B.B..B"), [""; 0]);
    assert_eq!(opened("....../WWW.../.W..../....../B.B..B"), ["OpensMill a4 b4 c4"]);
}

#[test]
fn a_slide_that_would_make_four_is_no_threat() {
    let slid = |board| said(Rules::Dara, &format!("{board} w 0 0 0 - -"), "c3-c4");
    assert_eq!(slid("WW..../....../..W.../....../B.B..B"), ["Threatens a5 b5 c5"]);
    assert_eq!(slid("WW.W../....../..W.../....../B.B..B"), [""; 0]);
}

#[test]
fn a_line_placed_in_dara_closes_nothing() {
    let placed = |turn| said(Rules::Dara, "WW..../....../....../....../B....B w 10 10 0 - -", turn);
    assert_eq!(placed("c5"), [""; 0]);
    assert_eq!(placed("c4"), ["PreparesLine a5 b5 c5"]);
}
