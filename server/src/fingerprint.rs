use std::str::FromStr;

use serde::Serialize;

/// A certificate's SHA-256, written as App Links want it: upper-case pairs between colons.
#[derive(Clone, Serialize)]
pub struct Fingerprint(String);

impl FromStr for Fingerprint {
    type Err = &'static str;

    /// Reads it as `keytool` and the Play Console print it, or `apksigner`, which has no colons.
    fn from_str(text: &str) -> Result<Fingerprint, Self::Err> {
        let digits = text.trim().replace(':', "").to_ascii_uppercase();
        if digits.len() != 64 || !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Err("a SHA-256 fingerprint is 32 pairs of hexadecimal digits, like 14:6D:E9:…");
        }
        let pairs: Vec<_> = (0..digits.len()).step_by(2).map(|at| &digits[at..at + 2]).collect();
        Ok(Fingerprint(pairs.join(":")))
    }
}
