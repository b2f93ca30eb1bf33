//! Cuts text into words, and puts together those typed apart, such as `d6 xb4`.

use std::iter::{self, Peekable};

use super::{
    cursor::{Cursor, Gap, fold},
    word::Word,
};
use crate::ReadError;

const JOINTS: [char; 3] = ['-', 'x', '+'];

/// The words outside comments and side lines. An error is the last item.
pub fn words(mut cursor: Cursor<'_>) -> impl Iterator<Item = Result<Word<'_>, ReadError>> {
    let piece = move || next_piece(&mut cursor).inspect_err(|_| cursor.rest = "").transpose();
    let mut pieces = iter::from_fn(piece).peekable();
    iter::from_fn(move || Some(pieces.next()?.map(|word| joined(word, &mut pieces))))
}

/// The words of a line that may be prose, in which a bracket need not be closed.
pub fn words_of_line(line: Cursor<'_>) -> Vec<Word<'_>> {
    words(line).map_while(Result::ok).collect()
}

fn next_piece<'a>(cursor: &mut Cursor<'a>) -> Result<Option<Word<'a>>, ReadError> {
    let mut gap = Gap::Space;
    loop {
        gap = gap.max(cursor.skip_asides()?);
        let start = *cursor;
        if start.rest.is_empty() {
            return Ok(None);
        }
        if !eat_move_number(cursor) && !cursor.eat(')') && !cursor.eat('}') {
            cursor.eat_while(|c| !" \n,!?{}()".contains(c));
        }
        let typed = start.up_to(*cursor).rest;
        let plain: String = typed.chars().map(fold).collect();
        if !is_decoration(&plain) {
            return Ok(Some(Word { start, typed, plain, gap }));
        }
    }
}

/// A move number ends its word, as in `1.d6`, but `2026.12.25` is a date.
fn eat_move_number(cursor: &mut Cursor<'_>) -> bool {
    let mut after = *cursor;
    let has_digits = !after.eat_while(|c| c.is_ascii_digit()).is_empty();
    let has_stop = !after.eat_while(|c| c == '.').is_empty() || has_digits && after.eat(')');
    let mut further = after;
    let is_date = !further.eat_while(|c| c.is_ascii_digit()).is_empty() && further.eat('.');
    if has_stop && !is_date {
        *cursor = after;
    }
    has_stop && !is_date
}

/// PGN's `$2` for `?`, or the fence around a block of code in a chat.
fn is_decoration(plain: &str) -> bool {
    plain == "```" || plain.strip_prefix('$').is_some_and(|code| code.parse::<u8>().is_ok())
}

fn joined<'a>(
    mut word: Word<'a>,
    pieces: &mut Peekable<impl Iterator<Item = Result<Word<'a>, ReadError>>>,
) -> Word<'a> {
    while let Some(Ok(next)) = pieces.next_if(|next| next.as_ref().is_ok_and(|n| joins(&word, n))) {
        let length = word.start.up_to(next.start).rest.len() + next.typed.len();
        word.typed = &word.start.rest[..length];
        word.plain += &next.plain;
    }
    word
}

fn joins(word: &Word<'_>, next: &Word<'_>) -> bool {
    let (left, right) = (word.plain.as_str(), next.plain.as_str());
    // The longest turn, `f2-f4xd5`, bounds the work and keeps prose apart.
    let fits = left.len() + right.len() <= 8 || right.starts_with('.') && left.len() <= 8;
    let left_is_number = || left.trim_end_matches('.').bytes().all(|byte| byte.is_ascii_digit());
    let continues = match right.strip_prefix(JOINTS) {
        _ if right.starts_with('.') => fits && left_is_number(),
        Some(rest) => fits && !left.ends_with('.') && !rest.starts_with(JOINTS),
        None => fits && left.ends_with(JOINTS) && right.len() <= 5 && !right.ends_with('.'),
    };
    continues && next.gap != Gap::BlankLine
}
