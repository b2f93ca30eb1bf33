use millstone_rules::{Points, Position, Rules, Side};

#[test]
fn dara_and_morris_answer_each_question_the_other_way() {
    let yes_in_dara = [
        Rules::either_side_starts,
        Rules::bans_going_back,
        Rules::bans_four_in_line,
        Rules::passes_when_blocked,
    ];
    assert!(yes_in_dara.iter().all(|ask| ask(Rules::Dara) && !ask(Rules::MORRIS)));
    let yes_in_morris = [Rules::placing_captures, Rules::lines_protect, Rules::allows_flying];
    assert!(yes_in_morris.iter().all(|ask| ask(Rules::MORRIS) && !ask(Rules::Dara)));
    assert!(!"morris,no-flying".parse::<Rules>().unwrap().allows_flying());
}

#[test]
fn the_lot_is_drawn_only_where_the_rules_have_one() {
    assert_eq!(Rules::Dara.first_mover(|| true), Side::Black);
    assert_eq!(Rules::Dara.first_mover(|| false), Side::White);
    for rules in Rules::all().into_iter().filter(|&rules| rules.morris_board().is_some()) {
        assert_eq!(rules.first_mover(|| panic!("{rules} has no lot")), Side::White);
    }
}

#[test]
fn a_slide_that_would_undo_the_last_is_put_off() {
    let text = "WW..../..W.../....../B.B.../B..... w 0 0 2 c5-c4 -";
    let position = Position::read(Rules::Dara, text).unwrap();
    let closing = position.closing_slides(Side::White);
    assert_eq!(
        (closing.allowed, closing.put_off),
        (Points::NONE, position.board().point("c5").into())
    );
}
