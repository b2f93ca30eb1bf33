//! One word of a record, and what its shape says it is meant to be.

use super::cursor::{Cursor, Gap};
use crate::{Cause, ReadError, Stated};

/// The points of the 28-point board's small square, two of which are words in French and Spanish.
const CORNERS: [&str; 4] = ["nw", "ne", "sw", "se"];

pub struct Word<'a> {
    /// The text from this word on.
    pub start: Cursor<'a>,
    /// The word as it was typed.
    pub typed: &'a str,
    /// The word in lower-case ASCII, as far as it has that form.
    pub plain: String,
    /// What came before it.
    pub gap: Gap,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// `12.` or `12)`; or `12...`, which stands before the reply.
    Number { value: usize, reply: bool },
    /// `1-0` and the like, or `*`.
    Score(Option<Stated>),
    /// `d6` or `f2-f4xd5`, and also what can only be a slip for one, such as `dd6` or `h9-`.
    Turn,
    /// `5` or `10-1x23`: a turn from PlayOK, or a move number without its dot.
    Numeral,
    /// Anything else.
    Prose,
}

impl Word<'_> {
    pub fn shape(&self) -> Shape {
        let plain = self.plain.as_str();
        let digits = plain.trim_end_matches(['.', ')']);
        let is_numeral = |part: &str| (1..=3).contains(&part.len()) && is_digits(part);
        if digits.len() < plain.len()
            && is_digits(digits)
            && let Ok(value) = digits.parse()
        {
            Shape::Number { value, reply: plain.ends_with("..") || self.typed.ends_with('…') }
        } else if plain == "*" {
            Shape::Score(None)
        } else if let Some(stated) = Stated::from_score(plain) {
            Shape::Score(Some(stated))
        } else if plain.split(['-', 'x', '+']).all(is_numeral) {
            Shape::Numeral
        } else if plain == "pass" || starts_with_point(plain) {
            Shape::Turn
        } else {
            Shape::Prose
        }
    }

    /// Whether it is a corner's name and nothing more.
    pub fn is_corner(&self) -> bool {
        CORNERS.contains(&self.plain.as_str())
    }

    pub fn refuse(&self, cause: Cause) -> ReadError {
        ReadError::at(self.start.line, self.typed, cause)
    }
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

fn starts_with_point(plain: &str) -> bool {
    let mut parts = plain.split(|c: char| c == 'x' || !c.is_alphanumeric());
    let Some(part) = parts.find(|part| !part.is_empty()) else { return false };
    let files = part.bytes().filter(|byte| matches!(byte, b'a'..=b'h')).count();
    let ranks = part.bytes().filter(u8::is_ascii_digit).count();
    let is_corner = |name| CORNERS.contains(&name);
    let between_points = || plain.split(['-', 'x', '+']).all(|name| name.len() == 2);
    matches!(part.as_bytes(), [b'a'..=b'z', b'0'..=b'9'])
        || (1..=2).contains(&files) && (1..=2).contains(&ranks) && files + ranks == part.len()
        || is_corner(part) && between_points()
}
