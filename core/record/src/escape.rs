//! Any text inside a tag's quotes, on one line.

/// Stands for a value that is not known.
pub const UNKNOWN: &str = "?";

/// Writes `text` so that nothing in it ends the tag, breaks the line or reads as unknown.
pub fn escape(text: &str) -> String {
    let unknown = is_unknown(text);
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '"' | '\\' => escaped.extend(['\\', c]),
            '\u{2028}' | '\u{2029}' => escaped.extend(c.escape_unicode()),
            _ if c.is_control() || unknown => escaped.extend(c.escape_unicode()),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// The inverse of [`escape`], or `None` for an unknown value. Any other backslash stays.
pub fn unescape(mut escaped: &str) -> Option<String> {
    if is_unknown(escaped) {
        return None;
    }
    let mut text = String::new();
    while let Some((plain, rest)) = escaped.split_once('\\') {
        let (c, rest) = escaped_char(rest).unwrap_or(('\\', rest));
        text.push_str(plain);
        text.push(c);
        escaped = rest;
    }
    Some(text + escaped)
}

fn is_unknown(value: &str) -> bool {
    matches!(value, UNKNOWN | "????.??.??")
}

fn escaped_char(text: &str) -> Option<(char, &str)> {
    if text.starts_with(['"', '\\']) {
        return Some((text.chars().next()?, &text[1..]));
    }
    let code = text.strip_prefix("u{")?;
    let (digits, rest) = code.split_at(code.find(|c: char| !c.is_ascii_hexdigit())?);
    Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, rest.strip_prefix('}')?))
}
