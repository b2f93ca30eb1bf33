//! The languages, and the choice among them.

use std::fmt;

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

use crate::{
    Args, Message, accept_language,
    catalogue::{CATALOGUES, LANGUAGE_COUNT},
};

/// One of the folders in `messages/`. What it lacks, it says in English.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    /// Every language, English first.
    pub const ALL: [Language; LANGUAGE_COUNT] = {
        let (mut all, mut index) = ([Language(0); LANGUAGE_COUNT], 0);
        while index < LANGUAGE_COUNT {
            all[index] = Language(index);
            index += 1;
        }
        all
    };

    /// The best language for someone who reads the `preferred` ones, the first best, or else
    /// English. A tag may be `fr-CA`, `fr-FR-u-fw-mon` or `fr_FR.UTF-8`.
    pub fn negotiate(preferred: impl IntoIterator<Item = impl AsRef<str>>) -> Language {
        let tags = Language::ALL.map(Language::tag);
        Language(preferred.into_iter().find_map(|tag| best_match(tag.as_ref(), &tags)).unwrap_or(0))
    }

    /// The same for the value of an `Accept-Language` header.
    pub fn from_accept_language(header: &str) -> Language {
        Language::negotiate(accept_language::by_weight(header))
    }

    /// The name of its folder, such as `fr`.
    pub fn tag(self) -> &'static str {
        CATALOGUES[self.0].tag
    }

    /// What it calls itself, such as `Français`.
    pub fn name(self) -> &'static str {
        CATALOGUES[self.0].name
    }

    /// Whether it can be used. In a browser, only English can until it is supplied.
    pub fn is_at_hand(self) -> bool {
        CATALOGUES[self.0].is_at_hand()
    }

    /// Its place in [`Language::ALL`].
    pub fn index(self) -> usize {
        self.0
    }

    /// The text of its files, for a site to serve.
    #[cfg(not(target_family = "wasm"))]
    pub fn sources(self) -> Vec<&'static str> {
        CATALOGUES[self.0].sources()
    }

    /// Hands it the text of its files before its first use. A browser's build contains only English.
    #[cfg(target_family = "wasm")]
    pub fn supply(self, sources: Vec<String>) {
        CATALOGUES[self.0].supply(sources);
    }

    /// Words `message`. [`say!`](crate::say) is shorter.
    pub fn format(self, message: Message, args: Args) -> String {
        CATALOGUES[self.0].format(message, None, &args)
    }

    /// Words the attributes of `message`, which are the paragraphs below it.
    pub fn paragraphs(self, message: Message, args: &Args) -> Vec<String> {
        let attributes = message.definition().attributes.iter();
        attributes.map(|name| CATALOGUES[self.0].format(message, Some(name), args)).collect()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.tag())
    }
}

/// The index of the `available` tag that suits a reader of `wanted`.
fn best_match(wanted: &str, available: &[&str]) -> Option<usize> {
    // A list of studies asks with one of our own tags for every row.
    if let Some(exact) = available.iter().position(|&tag| tag == wanted) {
        return Some(exact);
    }
    let available: Vec<_> =
        available.iter().map(|tag| identifier(tag).unwrap_or_default()).collect();
    let wanted = [identifier(wanted)?];
    let best = negotiate_languages(&wanted, &available, None, NegotiationStrategy::Lookup).pop()?;
    available.iter().position(|it| it == best)
}

/// The language, script and region of `tag`, without what systems add after them.
fn identifier(tag: &str) -> Option<LanguageIdentifier> {
    let locale = tag.split(['.', '@']).next()?;
    let subtags: Vec<_> = locale.split(['-', '_']).take(3).collect();
    (1..=subtags.len()).rev().find_map(|count| subtags[..count].join("-").parse().ok())
}

#[cfg(test)]
mod tests {
    use super::best_match;

    #[test]
    fn script_and_region_choose_among_translations() {
        let available = ["en", "ha-Latn", "ha-Arab", "pt-PT", "pt-BR"];
        let best = |wanted| best_match(wanted, &available).map(|index| available[index]);
        assert_eq!(best("ha-Arab-NG-u-nu-latn"), Some("ha-Arab"));
        assert_eq!(best("pt_BR.UTF-8"), Some("pt-BR"));
        assert_eq!(best("pt-AO"), Some("pt-PT"));
        assert_eq!(best("ha-Cyrl"), None);
    }
}
