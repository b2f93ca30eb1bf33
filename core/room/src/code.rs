use std::{fmt, str::FromStr};

use rand::Rng;
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// No two of these look alike: there is no 0 or O, 1, I or L, 2 or Z, 5 or S, 8 or B, U or V.
const ALPHABET: &[u8] = b"34679ACDEFGHJKMNPQRTWXY";
const LENGTH: usize = 6;

/// What a player reads out to a friend. It is read in any case or spacing.
///
/// ```
/// let code: millstone_room::Code = " k7m-3qx ".parse()?;
/// assert_eq!(code.to_string(), "K7M3QX");
/// assert_eq!(code.spaced(), "K7M 3QX");
/// # Ok::<(), millstone_room::ParseCodeError>(())
/// ```
#[derive(
    Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr,
)]
pub struct Code([u8; LENGTH]);

/// Why some text is no code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseCodeError {
    /// It is too short or too long.
    #[error("a code has six letters and digits")]
    Length,
    /// It holds a character that codes avoid.
    #[error("no code has {0:?} in it")]
    Character(char),
}

impl Code {
    /// One of 148 million.
    pub fn random(rng: &mut impl Rng) -> Code {
        Code(std::array::from_fn(|_| ALPHABET[rng.random_range(..ALPHABET.len())]))
    }

    /// In two groups, for the eye.
    pub fn spaced(self) -> String {
        let mut text = self.to_string();
        text.insert(LENGTH / 2, ' ');
        text
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.escape_ascii().fmt(f)
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Code {
    type Err = ParseCodeError;

    fn from_str(text: &str) -> Result<Code, ParseCodeError> {
        let typed: Vec<char> =
            text.chars().filter(|c| c.is_alphanumeric()).take(LENGTH + 1).collect();
        let typed: [char; LENGTH] = typed.try_into().map_err(|_| ParseCodeError::Length)?;
        let mut code = [0; LENGTH];
        for (letter, typed) in code.iter_mut().zip(typed) {
            let plain = u8::try_from(narrow(typed).to_ascii_uppercase()).ok();
            let known = plain.filter(|letter| ALPHABET.contains(letter));
            *letter = known.ok_or(ParseCodeError::Character(typed))?;
        }
        Ok(Code(code))
    }
}

/// East Asian keyboards type full-width letters and digits.
fn narrow(typed: char) -> char {
    match typed {
        '０'..='ｚ' => char::from(b'0' + (typed as u32 - '０' as u32) as u8),
        _ => typed,
    }
}
