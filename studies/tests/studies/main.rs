//! The packs as the app sees them. The proofs are in `tests/checker`.

use std::{collections::HashSet, iter::successors};

use millstone_rules::{Rules, Side};
use millstone_studies::{Pack, Study};

mod library;

fn all() -> impl Iterator<Item = &'static Study> {
    Pack::ALL.into_iter().flat_map(Pack::studies)
}

#[test]
fn each_pack_climbs_through_its_budgets() {
    for (pack, rules, count, budgets) in [
        (Pack::Course, Rules::Dara, 20, &[1, 2, 3][..]),
        (Pack::Dara, Rules::Dara, 40, &[4, 5, 6]),
        (Pack::Morris, Rules::MORRIS, 40, &[2, 3, 4, 5]),
    ] {
        let mut climb: Vec<_> = pack.studies().iter().map(Study::budget).collect();
        assert_eq!(climb.len(), count);
        climb.dedup();
        assert_eq!(climb, budgets);
        for study in pack.studies() {
            assert_eq!((study.pack(), study.rules()), (pack, rules));
            assert_eq!(study.planning_states().is_some(), pack == Pack::Course);
        }
    }
}

#[test]
fn every_game_stops_with_white_to_move() {
    for study in Study::all() {
        let game = study.game();
        assert_eq!((game.position().mover(), game.outcome()), (Side::White, None), "{study:?}");
    }
}

/// Progress is stored by id, so a line of that file may never change or go.
#[test]
fn every_published_id_still_names_its_position() {
    let published = include_str!("../published.tsv").lines().filter(|line| !line.starts_with('#'));
    let present: Vec<_> =
        Study::all().map(|s| format!("{}\t{}", s.id(), s.game().position())).collect();
    assert_eq!(published.collect::<HashSet<_>>(), present.iter().map(String::as_str).collect());
}

#[test]
fn studies_are_found_by_id() {
    assert!(Study::all().all(|study| Study::find(study.id()) == Some(study)));
    assert_eq!(Study::find("course"), None);
}

#[test]
fn a_study_knows_its_place_and_its_neighbours_in_its_pack() {
    for studies in Pack::ALL.map(Pack::studies) {
        assert!(studies.iter().map(Study::number).eq(1..=studies.len()));
        assert!(successors(studies.first(), |study| study.next()).eq(studies));
        assert!(successors(studies.last(), |study| study.previous()).eq(studies.iter().rev()));
    }
}

#[test]
fn a_lesson_names_the_points_of_its_study_in_the_language_of_a_whole_tag() {
    let study = Study::find("course-760a92").unwrap();
    assert_eq!(study.title("en-GB"), "Hollows in the sand");
    assert_eq!(study.title("fr-CA"), "Des creux dans le sable");
    assert_eq!(
        study.lesson("en"),
        "A pair needs a third stone beside its gap: b1 has none, but a4-b4 makes three."
    );
}

#[test]
fn titles_are_distinct_and_lessons_are_one_finished_line() {
    for language in ["en", "fr"] {
        let titles: HashSet<_> = all().map(|study| study.title(language)).collect();
        assert_eq!(titles.len(), all().count());
        for lesson in Study::all().map(|study| study.lesson(language)) {
            assert!(lesson.ends_with('.') && !lesson.contains(['{', '\n']), "{lesson}");
            assert!(lesson.chars().count() <= 110, "{lesson}");
        }
    }
}

#[test]
fn other_languages_get_english() {
    for study in all() {
        assert_eq!((study.title("sv"), study.lesson("")), (study.title("en"), study.lesson("en")));
        for tag in ["de", "fr", "gu", "ha", "hi"] {
            assert_ne!(study.lesson(tag), study.lesson("en"));
        }
    }
}
