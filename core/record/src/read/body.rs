//! The words from the first turn to the last, without the remark that may follow them.

use millstone_rules::Board;

use super::{
    cursor::{Cursor, Gap},
    turns::is_in_numerals,
    word::{Shape, Word},
    words::{words, words_of_line},
};
use crate::{Cause, ReadError};

pub fn read<'a>(start: Cursor<'a>, board: &Board) -> Result<Vec<Word<'a>>, ReadError> {
    let mut body: Vec<Word<'a>> = Vec::new();
    let mut words = words(start).peekable();
    while let Some(word) = words.next().transpose()? {
        let next = words.peek().and_then(|next| next.as_ref().ok());
        let beside = next.filter(|next| next.gap == Gap::Space).map(Word::shape);
        let is_prose = || match word.shape() {
            Shape::Number { .. } => false,
            Shape::Turn => word.is_corner() && board.point(&word.plain).is_none(),
            Shape::Numeral => !is_in_numerals(&body) && beside != Some(Shape::Turn),
            Shape::Score(_) => beside.is_some(),
            Shape::Prose => true,
        };
        let turn_is_due = body.last().is_none_or(|last| number(last).is_some());
        if word.gap == Gap::BlankLine && !turn_is_due && is_prose() {
            check_remark(word.start, body.iter().rev().find_map(number))?;
            break;
        }
        body.push(word);
    }
    Ok(body)
}

/// A remark may quote turns, but may not hide the rest of the game, or another game.
fn check_remark(mut remark: Cursor<'_>, last_number: Option<usize>) -> Result<(), ReadError> {
    use Shape::{Number, Numeral, Prose, Turn};
    while !remark.rest.is_empty() {
        let mut words = words_of_line(remark.eat_line());
        // A bullet or a quotation mark does not make a line prose.
        words.retain(|word| word.plain.contains(char::is_alphanumeric));
        remark.bump();
        let shapes: Vec<_> = words.iter().map(Word::shape).collect();
        let bare = !shapes.contains(&Prose);
        let cause = match shapes[..] {
            [Number { value: 1, .. }, Turn | Numeral, ..] if bare => Cause::SecondGame,
            [Number { value, .. }, Turn | Numeral, ..]
                if Some(value) > last_number || bare && Some(value) == last_number =>
            {
                Cause::AfterRemark
            }
            [Turn, ..] | [Numeral, Turn, ..] if bare => Cause::AfterRemark,
            _ => continue,
        };
        return Err(words[0].refuse(cause));
    }
    Ok(())
}

fn number(word: &Word<'_>) -> Option<usize> {
    match word.shape() {
        Shape::Number { value, .. } => Some(value),
        _ => None,
    }
}
