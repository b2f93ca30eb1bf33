use std::path::Path;

use millstone_engine::Prover;
use millstone_rules::{Game, Position, Rules};
use millstone_studies::{Pack, Theme};
use rayon::prelude::*;

use crate::{
    find::Find,
    lesson,
    library::led_by,
    pack_file::{Entry, PackFile},
    planning::planning_states,
    prospect::prospect,
    syllabus::{self, Choice},
    words::Words,
};

/// Works out each entry afresh from its game, so a theme that is false of it cannot be shipped.
#[test]
fn every_shipped_lesson_and_theme_follows_from_its_board() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../packs");
    for pack in Pack::ALL.into_iter().chain(Pack::LIBRARY) {
        let (file, words) = (PackFile::read(pack, &folder).unwrap(), Words::of(pack));
        assert_eq!(file.studies.len(), pack.studies().len());
        let studies = pack.studies().par_iter().zip(file.studies);
        studies.for_each_init(Prover::new, |prover, (study, shipped)| {
            let find = Find::within(u64::MAX, study.game(), &(1..=study.budget()), prover).unwrap();
            let lessons = lesson::lessons(&find, &words, prover);
            let lesson = lessons.iter().find(|lesson| lesson.idea == shipped.idea);
            assert!(lesson.is_some(), "{:?} is not true of {}", shipped.idea, study.id());
            let choice = Choice { find: &find, lesson: lesson.unwrap() };
            let mut entry = Entry::new(pack, choice, shipped.title.clone());
            let themes = Vec::from_iter(lessons.iter().map(|lesson| lesson.idea));
            (entry.rating, entry.themes) = (study.rating(), led_by(shipped.idea, &themes));
            assert_eq!((&entry, study.themes()), (&shipped, &shipped.themes[..]));
            assert!(find.is_tempting() || !pack.is_library(), "{}", study.id());
        });
    }
}

fn ideas_in(pack: Pack, position: &str) -> Vec<Theme> {
    let rules = pack.rules();
    let (game, mut prover) = (Game::from(Position::read(rules, position).unwrap()), Prover::new());
    let find = Find::at(game, &(1..=3), &mut prover).expect(position);
    lesson::lessons(&find, &Words::of(pack), &mut prover).iter().map(|l| l.idea).collect()
}

#[test]
fn an_idea_goes_when_its_cause_goes() {
    for (idea, with, without) in [
        // c4-c5 would close the top line, but that stone has just come from c5.
        (
            Theme::OwnBan,
            "WW..../..W.../....../WW..../..WBBB w 0 0 2 c5-c4 -",
            "WW..../.....W/....../WW..../..WBBB w 0 0 2 - -",
        ),
        // c4-c5 would make four.
        (
            Theme::OwnFour,
            "WW.W../..W.../B...../....../B....B w 0 0 2 - -",
            "WW.W../....../B...../....../B....B w 0 0 2 - -",
        ),
    ] {
        assert!(ideas_in(Pack::Course, with).contains(&idea), "{with}");
        assert!(!ideas_in(Pack::Course, without).contains(&idea), "{without}");
    }
}

#[test]
fn planning_states_match_independent_counts() {
    for (position, budget, count) in [
        ("....../....B./B..W../.W.W../....WB w 0 0 5 c2-b2 a2-a3", 1, 14),
        ("....../.WWW../WB..B./...W.B/.....W w 0 0 1 e4-d4 b2-b3", 2, 1_215),
        ("...W../....W./....BW/.WBWWB/....B. w 0 0 7 f4-f3 f1-e1", 3, 60_484),
    ] {
        assert_eq!(planning_states(&Position::read(Rules::Dara, position).unwrap(), budget), count);
    }
}

#[test]
fn the_seed_decides_what_is_found() {
    let words = Words::of(Pack::Course);
    let found = |seed| -> Vec<_> {
        prospect(Pack::Course, &words, seed, 1).into_iter().map(|c| c.find.game).collect()
    };
    let first = found(1);
    assert_eq!(first, found(1));
    assert_ne!(first, found(2));
}

#[test]
fn too_few_finds_are_an_error() {
    assert!(Pack::ALL.into_iter().all(|pack| syllabus::choose(pack, &[]).is_err()));
}
