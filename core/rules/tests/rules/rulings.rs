use std::time::Duration;

use millstone_rules::{
    BySide, Clocks, Game, IllegalTurn, ParseRulesError, Position, PositionError, Rules, Side,
};

fn game(rules: &str, position: &str) -> Game {
    Game::from(Position::read(rules.parse().unwrap(), position).unwrap())
}

#[test]
fn boards_have_their_points_lines_and_symmetries() {
    for (rules, expected) in [
        ("dara", (30, 49, 38, 4)),
        ("morris", (24, 32, 16, 16)),
        ("morris,diagonal", (24, 40, 20, 16)),
        ("morris,diagonal28", (28, 48, 24, 8)),
    ] {
        let board = rules.parse::<Rules>().unwrap().board();
        let (points, links) = (board.points().len(), board.links().count());
        assert_eq!((points, links, board.lines().len(), board.symmetries().len()), expected);
    }
}

#[test]
fn rules_are_read_in_any_order_and_written_in_one() {
    let rules: Rules = "Morris, quiet=100,pairs,no-flying,diagonal28".parse().unwrap();
    assert_eq!(rules.to_string(), "morris,diagonal28,no-flying,pairs,quiet=100");
    for rules in Rules::all() {
        assert_eq!(rules.to_string().parse(), Ok(rules));
    }
    assert_eq!("morris,diagonal,diagonal28".parse::<Rules>(), Err(ParseRulesError::TwoBoards));
    assert_eq!("dara,pairs".parse::<Rules>(), Err(ParseRulesError::OptionForDara));
}

#[test]
fn a_refusal_names_its_rule_and_changes_nothing() {
    let dara = ("dara", "WWW.W./...W../B...../B.B.../...... w 0 0 4 e4-d4 c1-c2");
    let morris = ("morris", "WW./.../.../...B../.../.../BBB w 5 5 0");
    for ((rules, position), turn, reason) in [
        (dara, "e5-d5", IllegalTurn::MakesFour),
        (dara, "d4-e4", IllegalTurn::NoReturn),
        (dara, "d4-e3", IllegalTurn::NotNeighbour),
        (dara, "a3-b3", IllegalTurn::NotOwnStone),
        (dara, "d4-d3xa3", IllegalTurn::MayNotCapture),
        (dara, "f1", IllegalTurn::HandEmpty),
        (dara, "pass", IllegalTurn::MayNotPass),
        (morris, "g7", IllegalTurn::MustCapture),
        (morris, "g7xd1", IllegalTurn::Protected),
        (morris, "g7xd7", IllegalTurn::NotEnemyStone),
        (morris, "e4", IllegalTurn::Occupied),
        (morris, "d7-g7", IllegalTurn::MustPlace),
        (morris, "d2+d6", IllegalTurn::MayNotPair),
    ] {
        let mut game = game(rules, position);
        assert_eq!(game.play_text(turn), Err(reason.into()), "{turn}");
        assert_eq!(game.position().to_string(), position);
    }
}

#[test]
fn the_ban_lapses_when_its_stone_is_taken() {
    let mut game = game("dara", "WW.W../B...../.B..../..B..B/...... w 0 0 4 e5-d5 c1-c2");
    game.play_text("d5-c5xc2").unwrap();
    assert_eq!(game.position().last_slide(Side::Black), None);
}

#[test]
fn a_win_outranks_a_draw_on_the_same_turn() {
    let mut game = game("morris,no-flying", "BBB/.W./.../W...W./.../.../... w 0 0 49");
    game.play_text("f4-g4").unwrap();
    assert_eq!(game.position().quiet(), 50);
    assert_eq!(game.outcome().unwrap().to_string(), "1-0 blocked");
}

#[test]
fn impossible_positions_are_refused() {
    for (position, error) in [
        ("WWWW../B...../.B..../..B.../...... w 0 0 0 - -", PositionError::FourInLine),
        ("WW.W../B...../.B..../..B.../...... w 10 0 0 - -", PositionError::TooManyStones),
        ("WW.W../B...../.B..../..B.../...... w 1 1 3 - -", PositionError::QuietWhilePlacing),
        ("WW.W../B...../.B..../..B.../...... w 0 0 0 e5-e4 -", PositionError::BadLastSlide),
        ("WW..../B...../.B..../....../...... w 0 0 0 - -", PositionError::BothReduced),
        ("WW.W../B...../.B..../..B.../....é w 0 0 0 - -", PositionError::BadBoard),
        ("WW.W../B...../.B..../..B.../...... x 0 0 0 - -", PositionError::BadSide),
        ("WW.W../B...../.B..../..B.../...... w -1 0 0 - -", PositionError::BadNumber),
        ("", PositionError::FieldCount { expected: 7, found: 0 }),
    ] {
        assert_eq!(Position::read(Rules::Dara, position), Err(error));
    }
}

#[test]
fn only_the_running_clock_loses_time() {
    let seconds = Duration::from_secs;
    let mut clocks = Clocks::stopped(BySide::from_fn(|_| seconds(60)));
    clocks.run(Some(Side::White), seconds(100));
    clocks.run(None, seconds(110));
    clocks.run(Some(Side::Black), seconds(500));
    assert_eq!(clocks.left(seconds(520)), BySide { white: seconds(50), black: seconds(40) });
    assert_eq!(clocks.flagged(seconds(559)), None);
    assert_eq!(clocks.flagged(seconds(560)), Some(Side::Black));
}
