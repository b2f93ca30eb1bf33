use std::collections::{BTreeSet, HashMap};

use millstone_rules::{Game, NamedGame, Phase, Points, Position, Rules, Side, Turn};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

fn games() -> impl Strategy<Value = Game> {
    let named = select(&NamedGame::ALL[..]).prop_map(Rules::Named);
    let rules = prop_oneof![1 => Just(Rules::Dara), 1 => select(Rules::all()), 2 => named];
    (rules, select(&Side::BOTH[..]), vec(any::<Index>(), 0..160)).prop_map(
        |(rules, first, picks)| {
            let mut game = Game::new(rules, first);
            for pick in picks {
                let turns = game.legal_turns();
                if !turns.is_empty() {
                    game.play(*pick.get(&turns)).unwrap();
                }
            }
            game
        },
    )
}

fn every_conceivable_turn(position: &Position) -> Vec<Turn> {
    let points = position.board().points();
    let mut turns = vec![Turn::Pass];
    for to in points {
        turns.extend(points.iter().map(|other| Turn::pair(to, other)));
        for capture in points.iter().map(Some).chain([None]) {
            turns.push(Turn::Place { to, capture });
            turns.extend(points.iter().map(|from| Turn::Move { from, to, capture }));
        }
    }
    turns
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn written_turns_replay_to_the_same_game(game in games()) {
        let mut replayed = Game::from(*game.start());
        for turn in game.written_turns() {
            replayed.play_text(&turn)?;
        }
        prop_assert_eq!(replayed, game);
    }

    #[test]
    fn the_closing_slides_are_the_legal_slides_that_capture(game in games()) {
        let sliding = |it: &&Position| it.phase(it.mover()) == Phase::Sliding && it.outcome().is_none();
        for position in game.positions().iter().filter(sliding) {
            let captures = position.turns().into_iter().filter(|turn| turn.capture().is_some());
            let closing = position.closing_slides(position.mover());
            prop_assert_eq!(closing.allowed, captures.map(Turn::arrivals).collect());
            let left = position.last_slide(position.mover()).map(|slide| slide.from);
            prop_assert!(Points::from(left).covers(closing.put_off));
        }
    }

    #[test]
    fn undo_restores_each_earlier_game(game in games()) {
        let mut undone = game.clone();
        for turns in (0..game.turns().len()).rev() {
            prop_assert_eq!(undone.undo(), Some(game.turns()[turns]));
            prop_assert_eq!(&undone, &game.prefix(turns));
            prop_assert_eq!(undone.outcome(), None);
        }
        prop_assert_eq!(undone.undo(), None);
    }

    #[test]
    fn written_positions_read_back(game in games()) {
        for position in game.positions() {
            let read = Position::read(game.rules(), &position.to_string())?;
            prop_assert_eq!((read.key(), read.quiet()), (position.key(), position.quiet()));
        }
    }

    #[test]
    fn keys_and_digests_tell_positions_apart(game in games()) {
        let (mut by_key, mut by_digest) = (HashMap::new(), HashMap::new());
        for parent in game.positions() {
            for position in parent.turns().into_iter().take(12).map(|turn| parent.after(turn)) {
                let mut fields: Vec<_> = position.to_string().split(' ').map(str::to_owned).collect();
                fields.remove(4); // The quiet count is no part of a repetition.
                prop_assert_eq!(&*by_key.entry(position.key()).or_insert(fields.clone()), &fields);
                prop_assert_eq!(&*by_digest.entry(position.digest()).or_insert(fields.clone()), &fields);
            }
        }
    }

    #[test]
    fn a_mirrored_game_plays_out_the_same(game in games(), pick: Index) {
        let symmetry = pick.get(game.rules().board().symmetries());
        let mut mirrored = Game::from(*game.start());
        for (&turn, after) in game.turns().iter().zip(&game.positions()[1..]) {
            mirrored.play(symmetry.turn(turn))?;
            prop_assert_eq!(*mirrored.position(), after.mapped(symmetry));
            prop_assert_eq!(mirrored.position().turns().len(), after.turns().len());
        }
        prop_assert_eq!(mirrored.outcome(), game.outcome());
    }

    #[test]
    fn checking_accepts_just_the_generated_turns(game in games()) {
        let position = game.position();
        let accepted: BTreeSet<_> =
            every_conceivable_turn(position).into_iter().filter(|&turn| position.play(turn).is_ok()).collect();
        prop_assert_eq!(accepted.len(), position.turns().len());
        prop_assert_eq!(accepted, position.turns().into_iter().collect());
    }

    #[test]
    fn slides_are_those_that_a_sliding_side_may_play(game in games()) {
        for position in game.positions().iter().filter(|position| position.outcome().is_none()) {
            prop_assert!(position.empty().iter().all(|point| position.slides_from(point).is_empty()));
            for mover in [*position, position.with_other_mover()] {
                if !mover.may_move(mover.mover()) || mover.phase(mover.mover()) == Phase::Flying {
                    continue;
                }
                for from in mover.stones(mover.mover()) {
                    let own = mover.turns().into_iter().filter(|turn| turn.origin() == Some(from));
                    prop_assert_eq!(position.slides_from(from), own.map(Turn::arrivals).collect::<Points>());
                }
            }
        }
    }

    #[test]
    fn captures_and_endings_are_known_without_listing_the_turns(game in games()) {
        for position in game.positions() {
            let turns = position.turns();
            prop_assert_eq!(turns.is_empty(), position.outcome().is_some());
            if !turns.is_empty() {
                let capturing = turns.into_iter().filter(|turn| turn.capture().is_some());
                prop_assert_eq!(position.capturing_points(), capturing.map(Turn::arrivals).collect::<Points>());
            }
        }
    }

    #[test]
    fn whatever_text_is_accepted_is_written_back_stably(text in "[a-gxnsew1-7+\\-é ]{0,9}") {
        for rules in [Rules::Dara, "morris,diagonal28".parse()?] {
            let board = rules.board();
            if let Ok(turn) = board.read_turn(&text) {
                prop_assert_eq!(board.read_turn(&board.write_turn(turn)), Ok(turn));
            }
        }
    }
}
