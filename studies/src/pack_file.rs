//! Reads the files in `packs/`.

use millstone_rules::{Rules, Side};
use serde::Deserialize;

use crate::{Theme, wording::Wording};

/// The latest version of the format. The earlier ones are read too.
const VERSION: u32 = 2;

#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
struct PackFile {
    version: u32,
    studies: Vec<Entry>,
}

/// The part of a pack file's entry that play needs. The solution stays unread.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Entry {
    pub id: String,
    pub title: Wording,
    pub lesson: Wording,
    pub rules: Rules,
    pub budget: u32,
    pub planning_states: Option<u64>,
    #[serde(default)]
    pub rating: u16,
    #[serde(default)]
    pub themes: Vec<Theme>,
    pub first: Side,
    /// In notation, or for the library in shorthand.
    pub game: &'static str,
}

pub fn read(json: &'static str) -> Vec<Entry> {
    let PackFile { version, studies } =
        serde_json::from_str(json).expect("the tests read every pack");
    assert!((1..=VERSION).contains(&version), "a pack of version {version}");
    studies
}

#[cfg(test)]
mod tests {
    use super::read;

    const VERSION_1: &str = include_str!("../tests/fixtures/v1/course.json");

    #[test]
    fn version_1_is_read_with_the_words_that_it_holds() {
        let entry = &read(VERSION_1)[0];
        assert_eq!((entry.id.as_str(), entry.budget), ("course-d7ea23", 1));
        assert_eq!(entry.title.in_language("fr"), "Premières lueurs");
        assert_eq!(entry.title.in_language("ha"), "First light");
        assert!(entry.lesson.in_language("en").contains("c1-b1 leaves Black with two"));
    }

    #[test]
    #[should_panic(expected = "a pack of version 3")]
    fn a_later_version_is_refused() {
        read(r#"{ "version": 3, "studies": [] }"#);
    }
}
