//! The messages from which a pack takes its titles and its lessons.

use std::collections::BTreeMap;

use millstone_studies::{Pack, Theme};
use millstone_text::Message;
use serde::{Deserialize, Serialize};

/// The id of a message, and the values of its variables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Text {
    message: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    values: BTreeMap<String, String>,
}

impl Text {
    /// Gives `value` to the variable `name`.
    pub fn with(&self, name: &str, value: &str) -> Text {
        let mut text = self.clone();
        text.values.insert(name.to_owned(), value.to_owned());
        text
    }
}

pub struct Words {
    /// In play order.
    pub titles: Vec<Text>,
    /// A pack teaches only the ideas that have a wording in its game.
    pub lessons: BTreeMap<Theme, Text>,
}

impl Words {
    pub fn of(pack: Pack) -> Words {
        let lessons = starting_with(format!("idea-{}-", pack.rules()));
        let idea = |name| Theme::find(name).expect("a lesson has a theme");
        Words {
            titles: starting_with(format!("title-{}-", pack.id())).map(|(_, text)| text).collect(),
            lessons: lessons.map(|(name, text)| (idea(name), text)).collect(),
        }
    }
}

/// The messages whose ids start with `prefix`, each after the rest of its id.
fn starting_with(prefix: String) -> impl Iterator<Item = (&'static str, Text)> {
    Message::ALL.iter().filter_map(move |message| {
        let rest = message.id().strip_prefix(&prefix)?;
        Some((rest, Text { message: message.id().to_owned(), values: BTreeMap::new() }))
    })
}
