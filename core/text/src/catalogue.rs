//! The files of one language. Each is parsed when one of its messages is first needed.

use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use once_cell::sync::OnceCell;

use crate::{Args, Message};

// `CATALOGUES`, with English first, and the counts of languages and of files.
include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

pub struct Catalogue {
    pub tag: &'static str,
    pub name: &'static str,
    files: [File; FILE_COUNT],
}

/// No message refers to another, so each file can be a bundle of its own.
struct File {
    source: &'static str,
    bundle: OnceCell<FluentBundle<FluentResource>>,
}

impl File {
    const fn new(source: &'static str) -> File {
        File { source, bundle: OnceCell::new() }
    }
}

impl Catalogue {
    /// The value of `message`, or one of its attributes. It is in English if this language lacks
    /// any part of the message, or asks for a variable that is not given.
    pub fn format(&self, message: Message, attribute: Option<&str>, args: &Args) -> String {
        match self.try_format(message, attribute, args) {
            Ok(words) => words,
            Err(_) => CATALOGUES[0].try_format(message, attribute, args).unwrap_or_else(|words| {
                debug_assert!(false, "{message:?} lacks an argument: {words}");
                words
            }),
        }
    }

    /// The error holds as much as could be said.
    fn try_format(
        &self,
        message: Message,
        attribute: Option<&str>,
        args: &Args,
    ) -> Result<String, String> {
        let definition = message.definition();
        let bundle = self.bundle(definition.file);
        let whole = bundle.get_message(definition.id).filter(|found| {
            let has = |name| found.get_attribute(name).is_some();
            found.value().is_some() && definition.attributes.iter().copied().all(has)
        });
        let pattern = whole.and_then(|found| match attribute {
            Some(name) => Some(found.get_attribute(name)?.value()),
            None => found.value(),
        });
        let mut errors = Vec::new();
        let words = bundle.format_pattern(pattern.ok_or(definition.id)?, Some(args), &mut errors);
        if errors.is_empty() { Ok(words.into_owned()) } else { Err(words.into_owned()) }
    }

    fn bundle(&self, file: usize) -> &FluentBundle<FluentResource> {
        let File { source, bundle } = &self.files[file];
        bundle.get_or_init(|| self.parse((*source).to_owned()))
    }

    fn parse(&self, source: String) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.tag.parse().into_iter().collect());
        // Every language runs left to right, and a terminal would print the isolation marks.
        bundle.set_use_isolating(false);
        let messages = FluentResource::try_new(source);
        bundle.add_resource_overriding(messages.expect("the build parses every file"));
        bundle
    }

    pub fn is_at_hand(&self) -> bool {
        self.files.iter().any(|file| !file.source.is_empty() || file.bundle.get().is_some())
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn sources(&self) -> Vec<&'static str> {
        self.files.iter().map(|file| file.source).collect()
    }

    #[cfg(target_family = "wasm")]
    pub fn supply(&self, sources: Vec<String>) {
        for (file, source) in self.files.iter().zip(sources) {
            file.bundle.get_or_init(|| self.parse(source));
        }
    }
}

#[cfg(test)]
mod tests;
