//! Rows of stones on Dara's six files and five ranks, found by shifting the whole bitboard.

use crate::Points;

const BOARD: u32 = (1 << 30) - 1;
const FILE_A: u32 = 0b000001_000001_000001_000001_000001;
const FILE_F: u32 = FILE_A << 5;

/// The squares on which one more stone would make an unbroken row with those already there.
pub(super) struct Rows {
    pub three_or_more: Points,
    pub four_or_more: Points,
}

impl Rows {
    #[inline]
    pub fn joining(stones: Points) -> Rows {
        let stones = stones.bits();
        let (rank_3, rank_4) = along(stones, |s| (s & !FILE_F) << 1, |s| (s & !FILE_A) >> 1);
        let (file_3, file_4) = along(stones, |s| s << 6 & BOARD, |s| s >> 6);
        Rows {
            three_or_more: Points::from_bits(rank_3 | file_3),
            four_or_more: Points::from_bits(rank_4 | file_4),
        }
    }
}

#[inline]
fn along(stones: u32, forward: impl Fn(u32) -> u32, back: impl Fn(u32) -> u32) -> (u32, u32) {
    // The squares with an unbroken run of one, two and three stones behind them, and ahead.
    let behind_1 = forward(stones);
    let behind_2 = forward(stones & behind_1);
    let behind_3 = forward(stones & behind_2);
    let ahead_1 = back(stones);
    let ahead_2 = back(stones & ahead_1);
    let ahead_3 = back(stones & ahead_2);
    (
        behind_2 | behind_1 & ahead_1 | ahead_2,
        behind_3 | behind_2 & ahead_1 | behind_1 & ahead_2 | ahead_3,
    )
}
