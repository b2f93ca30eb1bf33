//! The player's language, with the app's ways of saying things in it.

mod phrasebook;
mod voice;

use chrono::{Datelike, NaiveDate};
use millstone_room::{Name, Presence};
use millstone_text::Args;
pub use millstone_text::{Language, Message, args, say};
use millstone_view::Passage;
use phrasebook::Phrasebook;
pub use voice::Voice;

/// Speaks the player's language.
pub struct Text {
    language: Language,
    phrasebook: Phrasebook,
}

impl Text {
    /// In the best language for a system with these `preferred` ones.
    pub fn new(preferred: &[String]) -> Text {
        Text::at_hand(Language::negotiate(preferred))
    }

    /// In `language`, or in English until a browser has fetched that.
    pub fn at_hand(language: Language) -> Text {
        let language = if language.is_at_hand() { language } else { Language::ALL[0] };
        Text { language, phrasebook: Phrasebook::default() }
    }

    /// Its tag, such as `fr`.
    pub fn language(&self) -> &'static str {
        self.language.tag()
    }

    /// Use [`say!`].
    pub fn format(&self, id: Message, args: Args) -> String {
        self.phrasebook.recall(id, args, |args| self.language.format(id, args))
    }

    /// A message about the friend, by their `name` if they gave one.
    pub fn of_friend(&self, id: Message, name: Option<Name>, mut args: Args) -> String {
        args.set("named", name.is_some().to_string());
        args.set("name", name.map(|name| name.to_string()).unwrap_or_default());
        self.format(id, args)
    }

    /// A message as a heading, with its attributes as the paragraphs below.
    pub fn passage(&self, id: Message, args: Args) -> Passage {
        let paragraphs = self.language.paragraphs(id, &args);
        Passage { heading: Some(self.format(id, args)), paragraphs, samples: Vec::new() }
    }

    /// Such as `a, b and c`.
    pub fn list(&self, items: &[&str]) -> String {
        match items {
            [] => String::new(),
            [only] => (*only).to_owned(),
            [others @ .., last] => {
                say!(self, Message::List, others = others.join(", "), last = *last)
            }
        }
    }

    /// The length of a game of so many `turns`, as its record numbers it.
    pub fn length(&self, turns: usize) -> String {
        say!(self, Message::MoveCount, count = turns.div_ceil(2))
    }

    pub fn date(&self, date: NaiveDate) -> String {
        say!(self, Message::Date, day = date.day(), month = date.month(), year = date.year())
    }
}

/// Separate facts on one line, such as `Dara · 12 turns`.
pub fn join_facts(facts: &[&str]) -> String {
    facts.join(" · ")
}

/// The key of a variant for `$presence`.
pub const fn presence_key(presence: Presence) -> &'static str {
    match presence {
        Presence::Awaited => "awaited",
        Presence::Connected => "connected",
        Presence::Away => "away",
        Presence::Left => "left",
    }
}
