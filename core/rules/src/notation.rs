//! Turns as text: `d6`, `g7xd5`, `f2-f4`, `f2-f4xd5`, `d2+d6` and `pass`.

use crate::{Board, Point, Turn};

/// Why some text is no turn on a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseTurnError {
    /// It has the shape of a turn, but the board has no point of this name.
    #[error("this board has no point {0}")]
    UnknownPoint(String),
    /// It does not have the shape of a turn.
    #[error("a turn is written like d6, f2-f4, f2-f4xd5, d2+d6 or pass")]
    Malformed,
}

impl Board {
    /// Reads a turn in either case. Whether it is legal is for a position to say.
    ///
    /// ```
    /// let board = millstone_rules::Rules::MORRIS.board();
    /// assert_eq!(board.write_turn(board.read_turn("D6+d2")?), "d2+d6");
    /// # Ok::<(), millstone_rules::ParseTurnError>(())
    /// ```
    pub fn read_turn(&self, text: &str) -> Result<Turn, ParseTurnError> {
        if text.eq_ignore_ascii_case("pass") {
            return Ok(Turn::Pass);
        }
        if let Some((one, other)) = split(text, b'+') {
            return Ok(Turn::pair(self.read_point(one)?, self.read_point(other)?));
        }
        let (step, taken) = split(text, b'x').map_or((text, None), |(a, b)| (a, Some(b)));
        let turn = match split(step, b'-') {
            Some((from, to)) => {
                Turn::Move { from: self.read_point(from)?, to: self.read_point(to)?, capture: None }
            }
            None => Turn::Place { to: self.read_point(step)?, capture: None },
        };
        Ok(turn.with_capture(taken.map(|name| self.read_point(name)).transpose()?))
    }

    /// Writes a turn.
    pub fn write_turn(&self, turn: Turn) -> String {
        let step = match turn {
            Turn::Place { to, .. } => ["", "", self.name(to)],
            Turn::Pair(one, other) => {
                let (one, other) = (self.name(one), self.name(other));
                [one.min(other), "+", one.max(other)]
            }
            Turn::Move { from, to, .. } => [self.name(from), "-", self.name(to)],
            Turn::Pass => ["", "", "pass"],
        };
        let capture = turn.capture().map_or(["", ""], |taken| ["x", self.name(taken)]);
        // The room server writes a whole game for each turn, so this allocates once.
        let mut text = String::with_capacity("f2-f4xd5".len());
        text.extend(step.into_iter().chain(capture));
        text
    }

    fn read_point(&self, name: &str) -> Result<Point, ParseTurnError> {
        self.point(name).ok_or_else(|| match name.as_bytes() {
            [file, rank] if file.is_ascii_alphabetic() && rank.is_ascii_alphanumeric() => {
                ParseTurnError::UnknownPoint(name.to_ascii_lowercase())
            }
            _ => ParseTurnError::Malformed,
        })
    }
}

/// `str::split_once` in either case. On texts this short, its searcher costs more than the search.
fn split(text: &str, sign: u8) -> Option<(&str, &str)> {
    let at = text.bytes().position(|byte| byte.eq_ignore_ascii_case(&sign))?;
    Some((&text[..at], &text[at + 1..]))
}
