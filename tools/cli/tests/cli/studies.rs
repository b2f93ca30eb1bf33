use millstone_rules::{Game, Side};
use millstone_studies::Study;

use crate::run::{complaint, output};

#[test]
fn the_list_gives_every_study_and_the_game_that_leads_to_it() {
    let list = output(&["studies", "list"], "");
    assert_eq!(list.lines().count(), 1180);
    for (line, study) in list.lines().zip(Study::all()) {
        let fields: Vec<_> = line.split('\t').collect();
        let [pack, id, rules, budget, states, first, turns] = fields[..] else { panic!("{line}") };
        assert_eq!((pack, id, budget.parse()), (study.pack().id(), study.id(), Ok(study.budget())));
        assert_eq!((states != "-").then(|| states.parse().unwrap()), study.planning_states());

        let mut game = Game::new(rules.parse().unwrap(), Side::from_letter(first).unwrap());
        turns.split(' ').for_each(|turn| game.play_text(turn).unwrap());
        assert_eq!(game, study.game());
    }
}

#[test]
fn the_long_list_adds_the_rating_and_the_themes() {
    let [short, long] =
        [&[][..], &["--long"]].map(|it| output(&[&["studies", "list"], it].concat(), ""));
    assert_eq!(long.lines().count(), short.lines().count());
    for ((long, short), study) in long.lines().zip(short.lines()).zip(Study::all()) {
        let themes = Vec::from_iter(study.themes().iter().map(|theme| theme.id())).join(",");
        assert_eq!(long, format!("{short}\t{}\t{themes}", study.rating()));
    }
    assert!(long.lines().nth(5).unwrap().contains("\tfork"), "the sixth step teaches the fork");
}

#[test]
fn a_missing_or_unknown_action_is_refused_in_one_line() {
    complaint(&["studies"], "");
    assert!(complaint(&["studies", "solve"], "").contains("solve"));
}
