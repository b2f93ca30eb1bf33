//! What stands above the turns: tags, which count, and titles and settings, which do not.

use super::{
    cursor::Cursor,
    foreign,
    tags::Tags,
    word::{Shape, Word},
    words::words_of_line,
};
use crate::{Cause, ReadError};

pub struct Heading<'a> {
    pub tags: Tags<'a>,
    /// Where the turns begin.
    pub turns: Option<Cursor<'a>>,
}

enum Line {
    /// `1. d6 …`, before which no turn can be missing.
    FirstMove,
    /// Nothing but turns and numbers.
    Turns,
    /// Prose that mentions a turn, or turns with a slip among them. It is passed over only if
    /// move 1 comes later, and is otherwise read as turns, to be refused at the right word.
    Doubtful,
    Title,
}

impl<'a> Heading<'a> {
    pub fn read(mut cursor: Cursor<'a>) -> Result<Heading<'a>, ReadError> {
        let (mut tags, mut doubtful) = (Tags::default(), None);
        let turns = loop {
            cursor.eat_while(|c| c == ' ' || c == '\n');
            if foreign::is_sgf(cursor) {
                return Err(cursor.refuse(Cause::Sgf));
            }
            cursor.skip_asides()?;
            if cursor.rest.is_empty() {
                break doubtful;
            }
            if tags.eat(&mut cursor)? {
                continue;
            }
            let start = cursor;
            while cursor.peek().is_some_and(|c| c != '\n') && !Tags::starts_at(cursor) {
                cursor.bump();
            }
            match judge(&words_of_line(start.up_to(cursor))) {
                Line::FirstMove => break Some(start),
                Line::Turns => break doubtful.or(Some(start)),
                Line::Doubtful => doubtful = doubtful.or(Some(start)),
                Line::Title => {}
            }
        };
        Ok(Heading { tags, turns })
    }
}

fn judge(words: &[Word<'_>]) -> Line {
    use Shape::{Number, Numeral, Prose, Turn};
    let shapes: Vec<_> = words.iter().map(Word::shape).collect();
    match shapes[..] {
        [Number { value: 1, .. }] | [Number { value: 1, .. }, Turn | Numeral, ..] => {
            Line::FirstMove
        }
        _ if shapes.contains(&Turn) && !shapes.contains(&Prose) => Line::Turns,
        _ if shapes.contains(&Turn) || words.iter().any(foreign::is_chess) => Line::Doubtful,
        [Number { .. }, ..] | [Numeral, Numeral, ..] | [.., Number { .. }, Numeral, Numeral] => {
            Line::Doubtful
        }
        _ => Line::Title,
    }
}
