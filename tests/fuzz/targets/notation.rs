//! Rules, a position and turns, one a line. Whatever is accepted reads back, and can be played on.

#![no_main]

use millstone_rules::{Game, Position, Rules, Side};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let Some(Ok(rules)) = lines.next().map(str::parse::<Rules>) else { return };
    assert_eq!(rules.to_string().parse(), Ok(rules));

    let start = lines.next().and_then(|line| Position::read(rules, line).ok());
    let mut game = Game::from(start.unwrap_or(Position::start(rules, Side::White)));
    for turn in lines.filter_map(|line| rules.board().read_turn(line).ok()) {
        assert_eq!(rules.board().read_turn(&rules.board().write_turn(turn)), Ok(turn));
        assert_eq!(game.legal_turns().contains(&turn), game.play(turn).is_ok());
    }
    let position = game.position();
    assert_eq!(position.turns().is_empty(), position.outcome().is_some());
    for reached in position.turns().into_iter().map(|turn| position.after(turn)).chain([*position])
    {
        assert_eq!(
            Position::read(rules, &reached.to_string()).map(|read| read.key()),
            Ok(reached.key())
        );
    }
});
