use std::collections::{BTreeMap, BTreeSet, HashSet};

use millstone_rules::{Phase, Side};
use millstone_studies::{Pack, Study, Theme};

fn count_by<K: Ord>(keys: impl Iterator<Item = K>) -> BTreeMap<K, usize> {
    keys.fold(BTreeMap::new(), |mut counts, key| {
        *counts.entry(key).or_default() += 1;
        counts
    })
}

#[test]
fn each_game_has_every_budget_and_thirty_studies_in_every_band() {
    for studies in Pack::LIBRARY.map(Pack::studies) {
        assert!(studies.len() >= 500);
        assert!(BTreeSet::from_iter(studies.iter().map(Study::budget)).into_iter().eq(1..=8));
        let bands = count_by(studies.iter().map(|study| study.rating() / 200 * 200));
        assert!(bands.keys().copied().eq((600..2200).step_by(200)), "{bands:?}");
        assert!(bands.values().all(|&count| count >= 30), "{bands:?}");
    }
}

#[test]
fn each_game_has_ten_themes_and_none_holds_over_a_fifth() {
    for pack in Pack::LIBRARY {
        let studies = Study::all().filter(|study| study.rules() == pack.rules());
        let themes = count_by(studies.flat_map(Study::themes));
        assert!(themes.values().filter(|&&count| count >= 10).count() >= 10, "{themes:?}");
        assert!(themes.values().all(|&count| 5 * count <= pack.studies().len()), "{themes:?}");
    }
}

#[test]
fn morris_studies_come_from_the_placing_phase_too() {
    let is_placing = |study: &&Study| study.game().position().phase(Side::White) == Phase::Placing;
    let placing: Vec<_> = Pack::MorrisLibrary.studies().iter().filter(is_placing).collect();
    assert!(placing.len() >= 20, "{}", placing.len());
    assert!(placing.iter().all(|study| study.themes().contains(&Theme::Placing)));
}

#[test]
fn every_study_has_a_rating_a_theme_and_an_idea_that_is_a_legal_step() {
    for study in Study::all() {
        let steps = study.game().legal_turns().into_iter().map(|turn| turn.with_capture(None));
        assert!(Vec::from_iter(steps).contains(&study.idea().unwrap().key), "{study:?}");
        assert!(study.rating() > 0 && !study.themes().is_empty(), "{study:?}");
    }
}

#[test]
fn a_study_is_named_by_its_theme_and_number() {
    let studies = Pack::DaraLibrary.studies();
    let fork = studies.iter().find(|study| study.themes()[0] == Theme::Fork).unwrap();
    assert_eq!(fork.title("en"), format!("Fork {}", fork.number()));
    assert_eq!(fork.title("fr"), format!("Fourchette {}", fork.number()));
    for pack in Pack::LIBRARY {
        let name = |study: &Study| study.title("en").replace(char::is_numeric, "");
        let names: HashSet<_> = pack.studies().iter().map(name).collect();
        let themes: HashSet<_> = pack.studies().iter().map(|study| study.themes()[0]).collect();
        assert_eq!(names.len(), themes.len(), "two themes share a name");
    }
}

#[test]
fn the_study_of_the_day_does_not_repeat_within_two_years() {
    for start in [i64::MIN, -31, 0, 20_812, i64::MAX - 1000] {
        let days: HashSet<_> =
            (start..start + 1000).map(|day| Study::of_the_day(day).id()).collect();
        assert_eq!(days.len(), 1000);
    }
}
