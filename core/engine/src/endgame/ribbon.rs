//! One bit for each key of a known set, in hardly more room than the bits and with no keys stored.
//!
//! Each key picks some of 128 neighbouring bits, and its own bit is their parity. The lab solves
//! those equations. Any other key reads as the toss of a coin. The method is Dillinger and Walzer's.

/// How many bytes a key picks its bits from.
pub const SPAN: usize = 16;

/// Its bytes are the number of shards, where each starts and the last ends, and then the shards.
#[derive(Debug)]
pub struct Ribbon {
    bounds: &'static [[u8; 4]],
    bytes: &'static [u8],
}

impl Ribbon {
    /// Takes a ribbon off the front of `bytes`, if there are enough.
    pub fn read(bytes: &mut &'static [u8]) -> Option<Ribbon> {
        let shards = number(*bytes.split_off(..4)?.first_chunk()?);
        let bounds = bytes.split_off(..shards.checked_add(1)?.checked_mul(4)?)?.as_chunks().0;
        let is_whole = bounds.windows(2).all(|ends| number(ends[0]) + SPAN <= number(ends[1]));
        let bytes = bytes.split_off(..number(bounds[shards]))?;
        (is_whole && shards > 0).then_some(Ribbon { bounds, bytes })
    }

    /// The bit of `key`.
    pub fn get(&self, key: u64) -> bool {
        let shard = shard_of(key, self.bounds.len() - 1);
        let bytes = &self.bytes[number(self.bounds[shard])..number(self.bounds[shard + 1])];
        let (start, picked) = equation(key, bytes.len());
        let bits = u128::from_le_bytes(*bytes[start..].first_chunk().expect("a whole span"));
        (bits & picked).count_ones() % 2 == 1
    }
}

/// Which of so many shards holds `key`.
pub fn shard_of(key: u64, shards: usize) -> usize {
    below(stir(key), shards)
}

/// The byte at which the bits of `key` start in a shard of `len` bytes, and which of them it picks.
/// Another length gives other equations, which may have a solution where these have none.
pub fn equation(key: u64, len: usize) -> (usize, u128) {
    // More keys start at each end than elsewhere, or the bits there would go to waste.
    const OVERHANG: usize = 6;
    let first = stir(stir(key) ^ len as u64);
    let start = below(first, len - SPAN + 1 + 2 * OVERHANG).saturating_sub(OVERHANG);
    (start.min(len - SPAN), u128::from(stir(first)) << 64 | u128::from(stir(!first)))
}

fn below(hash: u64, limit: usize) -> usize {
    (((hash >> 32) * limit as u64) >> 32) as usize
}

fn number(bytes: [u8; 4]) -> usize {
    u32::from_le_bytes(bytes) as usize
}

/// No two words give the same result.
fn stir(word: u64) -> u64 {
    let round = |word: u64| (word ^ word >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let stirred = round(round(round(word)));
    stirred ^ stirred >> 32
}
