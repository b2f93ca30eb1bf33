use std::fs;

use millstone_checker::{Pack, Study, check_course, check_distinct};
use serde::Deserialize;

pub const COURSE: &str = include_str!("../../../../studies/packs/course.json");
pub const DARA: &str = include_str!("../../../../studies/packs/dara.json");
pub const MORRIS: &str = include_str!("../../../../studies/packs/morris.json");

pub fn read(json: &str) -> Vec<Study> {
    #[derive(Deserialize)]
    struct Pack {
        studies: Vec<Study>,
    }
    serde_json::from_str::<Pack>(json).unwrap().studies
}

fn prove(json: &str, at_least: usize) {
    let studies = read(json);
    assert!(studies.len() >= at_least);
    for study in studies {
        assert_eq!(study.check(), Ok(()), "{}", study.id);
    }
}

#[test]
fn the_course_is_proved_and_climbs() {
    prove(COURSE, 20);
    assert_eq!(check_course(&read(COURSE)), Ok(()));
}

#[test]
fn the_dara_pack_is_proved() {
    prove(DARA, 40);
}

#[test]
fn the_morris_pack_is_proved() {
    prove(MORRIS, 40);
}

fn shipped() -> Vec<Pack> {
    Pack::shipped().unwrap().iter().map(|path| Pack::read(path).unwrap()).collect()
}

#[test]
fn a_sample_of_the_library_is_proved() {
    let library = shipped().into_iter().flat_map(|pack| pack.studies);
    let quick = library.filter(|study| study.id.contains("library") && study.budget <= 6);
    let sample: Vec<_> = quick.step_by(25).collect();
    assert!(sample.len() >= 40);
    for study in sample {
        assert_eq!(study.check(), Ok(()), "{}", study.id);
    }
}

#[test]
fn no_pack_has_changed_since_its_full_proof() {
    let sealed = Vec::from_iter(shipped().iter().map(Pack::is_sealed));
    assert_eq!(sealed, [true; 5], "run `cargo run --release -p millstone-checker`");
}

#[test]
fn only_a_full_proof_seals_a_pack_and_any_change_breaks_the_seal() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("course.json");
    let written = |json: &str| fs::write(&path, json).map(|()| Pack::read(&path).unwrap()).unwrap();
    assert!(!written(COURSE).is_sealed());
    written(COURSE).prove().unwrap();
    assert!(written(COURSE).is_sealed());
    let spoiled = written(&COURSE.replacen("\"budget\": 1", "\"budget\": 2", 1));
    assert!(spoiled.prove().is_err() && !spoiled.is_sealed());
}

#[test]
fn no_two_studies_are_alike() {
    let studies: Vec<_> = shipped().into_iter().flat_map(|pack| pack.studies).collect();
    assert_eq!(check_distinct(&studies), Ok(()));
}
