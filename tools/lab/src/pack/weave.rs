//! Solves the equations of a ribbon.

use millstone_engine::lab::{SPAN, equation, shard_of};
use rayon::prelude::*;

/// About how many keys a shard has. Larger ones need more spare bits, and smaller ones more bounds.
const SHARD: usize = 8_192;

/// The bytes of a ribbon that gives each key of `entries` its bit. No key may come with both.
pub fn weave(mut entries: Vec<(u64, bool)>) -> Vec<u8> {
    let count = entries.len() / SHARD + 1;
    let mut shards = vec![Vec::new(); count];
    entries.drain(..).for_each(|entry| shards[shard_of(entry.0, count)].push(entry));
    let shortest = |entries: &Vec<_>| {
        let least = SPAN.max(entries.len() * 1004 / 8000);
        (least..).step_by(2).find_map(|len| solve(entries, len)).expect("enough bits")
    };
    let shards: Vec<_> = shards.par_iter().map(shortest).collect();
    let ends = shards.iter().scan(0, |end, shard| {
        *end += shard.len();
        Some(*end)
    });
    let numbers = [count, 0].into_iter().chain(ends).flat_map(|it| (it as u32).to_le_bytes());
    numbers.chain(shards.concat()).collect()
}

/// Gaussian elimination, which stays cheap because each equation is a short band.
fn solve(entries: &[(u64, bool)], len: usize) -> Option<Vec<u8>> {
    // For each bit, the equation that starts there.
    let mut rows = vec![(0u128, false); 8 * len];
    for &(key, mut bit) in entries {
        let (start, mut picked) = equation(key, len);
        let mut at = 8 * start;
        while picked != 0 {
            at += picked.trailing_zeros() as usize;
            picked >>= picked.trailing_zeros();
            if rows[at].0 == 0 {
                rows[at] = (picked, bit);
            }
            (picked, bit) = (picked ^ rows[at].0, bit ^ rows[at].1);
        }
        if bit {
            return None;
        }
    }
    let (mut bytes, mut later) = (vec![0; len], 0u128);
    for (at, &(picked, bit)) in rows.iter().enumerate().rev() {
        later <<= 1;
        let value = bit ^ ((picked & later).count_ones() % 2 == 1);
        later |= u128::from(value);
        bytes[at / 8] |= u8::from(value) << (at % 8);
    }
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use millstone_engine::lab::Ribbon;

    use super::*;

    #[test]
    fn a_ribbon_gives_back_every_bit_in_little_more_room_and_tosses_a_coin_for_other_keys() {
        for count in [0, 1, 200, 50_000] {
            let entries: Vec<_> = (0..count).map(|key| (key, key % 3 == 0)).collect();
            let bytes = weave(entries.clone());
            assert!(bytes.len() as u64 <= 40 + count / 8 * 103 / 100, "{}", bytes.len());
            let ribbon = Ribbon::read(&mut &*bytes.leak()).unwrap();
            assert!(entries.iter().all(|&(key, bit)| ribbon.get(key) == bit));
            let heads = (count..count + 10_000).filter(|&key| ribbon.get(key)).count();
            assert!(count < 200 || (4_700..5_300).contains(&heads), "{heads}");
        }
    }
}
