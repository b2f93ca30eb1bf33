use millstone_checker::{Study, check_course, check_distinct};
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

#[test]
fn no_two_studies_are_alike() {
    assert_eq!(check_distinct(&[COURSE, DARA, MORRIS].map(read).concat()), Ok(()));
}
