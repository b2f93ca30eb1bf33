//! How much of its input an error may quote.

/// Enough to recognise a word, a turn or a set of rules by.
const QUOTED: usize = 40;
/// Enough at either end of a message for what failed, and for why.
const KEPT: usize = 200;

/// The start of `input`, fit to quote in a message: 40 characters, and `…` if there were more.
///
/// ```
/// use millstone_rules::excerpt;
///
/// assert_eq!(excerpt("chess"), "chess");
/// assert_eq!(excerpt(&"é".repeat(41)), "é".repeat(40) + "…");
/// ```
pub fn excerpt(input: &str) -> String {
    shorten(input, QUOTED, 0)
}

/// For a message that quotes its input whole, as a library's or one about a path may: its first
/// and its last 200 characters, and `…` if there were more between them.
pub fn abridge(message: &str) -> String {
    shorten(message, KEPT, KEPT)
}

fn shorten(text: &str, first: usize, last: usize) -> String {
    let mut chars = text.chars();
    let start: String = chars.by_ref().take(first).collect();
    let end: Vec<char> = chars.by_ref().rev().take(last).collect();
    start.chars().chain(chars.next().map(|_| '…')).chain(end.into_iter().rev()).collect()
}
