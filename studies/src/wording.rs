//! A study's title or lesson, put into words when it is first asked for.

use std::collections::BTreeMap;

use millstone_rules::Rules;
use millstone_text::{Language, Message, Value, say};
use once_cell::sync::OnceCell;
use serde::{Deserialize, Deserializer, de::Error};

use crate::Theme;

#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct Wording {
    source: Source,
    /// In the order of [`Language::ALL`]. The words are kept because a study lends them out.
    #[serde(skip)]
    worded: [OnceCell<String>; Language::ALL.len()],
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged)]
enum Source {
    Message {
        #[serde(deserialize_with = "message_by_id")]
        message: Message,
        #[serde(default)]
        values: BTreeMap<String, String>,
    },
    /// The title of a study of the library.
    #[serde(skip)]
    Themed { rules: Rules, theme: Theme, number: usize },
    /// As in a pack of version 1.
    Written { en: String, fr: String },
}

impl Wording {
    pub fn new(message: Message, values: &[(&str, &str)]) -> Wording {
        let values = values.iter().map(|&(name, value)| (name.to_owned(), value.to_owned()));
        let source = Source::Message { message, values: values.collect() };
        Wording { source, worded: Default::default() }
    }

    pub fn themed(rules: Rules, theme: Theme, number: usize) -> Wording {
        Wording { source: Source::Themed { rules, theme, number }, worded: Default::default() }
    }

    /// What the variable `name` stands for.
    pub fn value(&self, name: &str) -> Option<&str> {
        let Source::Message { values, .. } = &self.source else { return None };
        values.get(name).map(String::as_str)
    }

    pub fn in_language(&self, tag: &str) -> &str {
        let language = Language::negotiate([tag]);
        match &self.source {
            Source::Message { message, values } => {
                self.worded[language.index()].get_or_init(|| {
                    let args = values.iter().map(|(name, value)| (name, Value::try_number(value)));
                    language.format(*message, args.collect())
                })
            }
            Source::Themed { rules, theme, number } => {
                self.worded[language.index()].get_or_init(|| {
                    let (game, theme) = (rules.to_string(), theme.id());
                    let title = say!(language, Message::ThemeName, game = game, theme = theme);
                    say!(language, Message::LibraryTitle, title = title, number = *number)
                })
            }
            Source::Written { fr, .. } if language.tag() == "fr" => fr,
            Source::Written { en, .. } => en,
        }
    }
}

impl PartialEq for Wording {
    fn eq(&self, other: &Wording) -> bool {
        self.source == other.source
    }
}

impl Eq for Wording {}

fn message_by_id<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Message, D::Error> {
    let id = String::deserialize(deserializer)?;
    Message::find(&id).ok_or_else(|| Error::custom(format!("there is no message {id}")))
}
