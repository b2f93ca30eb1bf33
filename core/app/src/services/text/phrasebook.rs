//! What has been said lately. Most of a frame's words are those of the frame before it.

use std::{cell::RefCell, collections::HashMap};

use millstone_text::{Args, Message, Value};

/// Several screens' worth.
const MOST_PHRASES: usize = 2_000;
/// Longer arguments are the player's own text, which is seldom said twice.
const LONGEST_KEY: usize = 200;

#[derive(Default)]
pub struct Phrasebook(RefCell<HashMap<(Message, Vec<u8>), String>>);

impl Phrasebook {
    /// What `word` makes of the message, which it is not asked again.
    pub fn recall(&self, id: Message, args: Args, word: impl FnOnce(Args) -> String) -> String {
        let Some(key) = key(&args) else { return word(args) };
        let mut phrases = self.0.borrow_mut();
        if phrases.len() >= MOST_PHRASES {
            phrases.clear();
        }
        phrases.entry((id, key)).or_insert_with(|| word(args)).clone()
    }
}

/// The two separators occur in no UTF-8, so no two sets of arguments share a key.
fn key(args: &Args) -> Option<Vec<u8>> {
    let mut key = Vec::with_capacity(LONGEST_KEY);
    for (name, value) in args.iter() {
        key.extend(name.as_bytes());
        match value {
            Value::String(text) => {
                key.extend([&[0xFE], text.as_bytes(), &[0xFF]].into_iter().flatten());
            }
            Value::Number(number) => {
                key.extend([0xFF].into_iter().chain(number.value.to_le_bytes()));
            }
            _ => return None,
        }
    }
    (key.len() <= LONGEST_KEY).then_some(key)
}

#[cfg(test)]
mod tests {
    use millstone_text::args;

    use super::*;

    #[test]
    fn only_the_same_message_with_the_same_arguments_is_recalled() {
        let book = Phrasebook::default();
        let said = [
            (Message::Back, args!(a = "1", b = "2")),
            (Message::Menu, args!(a = "1", b = "2")),
            (Message::Back, args!(a = "1b2")),
            (Message::Back, args!(a = 1, b = "2")),
            (Message::Back, args!(a = "1", b = "2")),
        ];
        let words = said
            .into_iter()
            .zip(0..)
            .map(|((id, args), n)| book.recall(id, args, |_| n.to_string()));
        assert_eq!(Vec::from_iter(words), ["0", "1", "2", "3", "0"]);
    }
}
