//! The titles and the wording of the lessons, from the files in `words/`.

use std::collections::BTreeMap;

use millstone_studies::Pack;
use serde::{Deserialize, Serialize};

use crate::ideas::Idea;

/// The same words in English and in French.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Text {
    pub en: String,
    pub fr: String,
}

impl Text {
    /// Puts `value` wherever `{name}` stands.
    pub fn with(&self, name: &str, value: &str) -> Text {
        let fill = |text: &str| text.replace(&format!("{{{name}}}"), value);
        Text { en: fill(&self.en), fr: fill(&self.fr) }
    }
}

pub struct Words {
    /// In play order.
    pub titles: Vec<Text>,
    /// A pack teaches only the ideas that have a wording in its game.
    pub lessons: BTreeMap<Idea, Text>,
}

impl Words {
    pub fn of(pack: Pack) -> Words {
        let lessons = match pack {
            Pack::Course | Pack::Dara => include_str!("../words/dara.json"),
            Pack::Morris => include_str!("../words/morris.json"),
        };
        let mut titles: BTreeMap<&str, _> = read(include_str!("../words/titles.json"));
        Words { titles: titles.remove(pack.id()).unwrap_or_default(), lessons: read(lessons) }
    }
}

fn read<T: Deserialize<'static>>(json: &'static str) -> T {
    serde_json::from_str(json).expect("the tests read every file of words")
}
