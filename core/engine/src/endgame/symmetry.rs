//! The symmetries of the standard Morris board, a byte of points at a time.

use std::array;

use millstone_rules::{Points, Rules};
use once_cell::sync::Lazy;

/// The board can be turned, mirrored and pulled inside out in this many ways.
pub const SYMMETRIES: usize = 16;

/// For each byte of a bitboard, where each symmetry takes its points.
static IMAGES: Lazy<Vec<[u32; SYMMETRIES]>> = Lazy::new(|| {
    let symmetries = Rules::MORRIS.board().symmetries();
    let sets = [0, 8, 16].into_iter().flat_map(|shift| (0..256).map(move |byte| byte << shift));
    let images = |bits| array::from_fn(|i| symmetries[i].points(Points::from_bits(bits)).bits());
    sets.map(images).collect()
});

/// Where the symmetry with this number takes `stones`.
#[cfg(feature = "lab")]
#[inline]
pub fn image(stones: Points, symmetry: usize) -> Points {
    parts(stones).into_iter().map(|images| Points::from_bits(images[symmetry])).collect()
}

/// Both bitboards in 48 bits, turned to whichever of the board's symmetries is least.
#[inline]
pub fn table_key(own: Points, enemy: Points) -> u64 {
    let [own, enemy] = [images(own), images(enemy)];
    // In two steps of 32 bits, since vector instructions compare those several at a time.
    let least_own = own.into_iter().fold(u32::MAX, u32::min);
    let tied = own.iter().zip(enemy).map(|(&own, enemy)| if own == least_own { enemy } else { !0 });
    u64::from(least_own) << 24 | u64::from(tied.fold(u32::MAX, u32::min))
}

#[inline]
fn images(stones: Points) -> [u32; SYMMETRIES] {
    let [low, middle, high] = parts(stones);
    array::from_fn(|symmetry| low[symmetry] | middle[symmetry] | high[symmetry])
}

#[inline]
fn parts(stones: Points) -> [&'static [u32; SYMMETRIES]; 3] {
    let (images, bytes) = (&IMAGES[..3 * 256], stones.bits().to_le_bytes());
    array::from_fn(|part| &images[256 * part + usize::from(bytes[part])])
}
