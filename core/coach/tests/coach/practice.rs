use millstone_coach::{Merit, merits};
use millstone_rules::{Position, Rules, Turn};

use crate::{audit::audit, games::random_game};

/// `cargo bench -p millstone-coach --bench practice` does the same over 200 games.
#[test]
fn the_coach_speaks_up_at_every_blunder_and_says_nothing_false() {
    let audit = audit(4);
    assert!(audit.blunders >= 5 && audit.blunders_caught == audit.blunders, "{audit:?}");
    assert!(
        audit.vague_objections < audit.objections && audit.objections < audit.turns,
        "{audit:?}"
    );
}

#[test]
fn each_merit_is_found_with_its_points() {
    use Merit::*;
    for (rules, position, turn, expected) in [
        (
            Rules::MORRIS,
            "W../.B./.../....../.../.B./..W w 7 7 0",
            "g7",
            &[(Forks, 5), (KeepsRoom, 2)][..],
        ),
        (Rules::MORRIS, "W../.../.../.B...W/.../.B./... w 7 7 0", "b2", &[(StopsFork, 1)]),
        (
            Rules::MORRIS,
            "W../.../.../.....W/.../BB./... w 7 7 0",
            "f2",
            &[(Blocks, 3), (SplitsPair, 3)],
        ),
        (
            Rules::MORRIS,
            "B../.../.../....../.../.../..W w 8 8 0",
            "d7",
            &[(HemsIn, 1), (KeepsRoom, 2)],
        ),
        (
            Rules::Dara,
            "....../....../....../....../...... w 12 12 0 - -",
            "c3",
            &[(Central, 1), (KeepsRoom, 4)],
        ),
        (
            Rules::Dara,
            "B...../....../....../....../WW...B w 10 10 0 - -",
            "c2",
            &[(Central, 1), (PreparesLine, 3), (KeepsRoom, 4)],
        ),
    ] {
        let position = Position::read(rules, position).unwrap();
        let found = merits(&position, rules.board().read_turn(turn).unwrap());
        let found = Vec::from_iter(found.into_iter().map(|(merit, points)| (merit, points.len())));
        assert_eq!(found, expected, "{position}");
    }
}

#[test]
fn daras_last_placement_is_no_fork_for_lines_that_were_ready_before_it() {
    let mut idle_placements = 0;
    for position in (0..200).map(|seed| random_game(Rules::Dara, seed).positions()[23]) {
        for turn in position.turns().into_iter().filter(|&turn| turn != Turn::Pass) {
            let gaps = position.after(turn).with_other_mover().capturing_points();
            let stone = turn.arrivals().first().unwrap();
            let near = |gap| {
                position.board().lines().iter().any(|it| it.contains(gap) && it.contains(stone))
            };
            if gaps.len() > 1 && !gaps.iter().any(near) && position.hand(!position.mover()) == 0 {
                idle_placements += 1;
                assert!(
                    merits(&position, turn).iter().all(|it| it.0 != Merit::Forks),
                    "{position}"
                );
            }
        }
    }
    assert!(idle_placements > 10, "{idle_placements}");
}
