//! Rows of stones on Dara's six files and five ranks, found by shifting the whole bitboard.

use crate::{Points, Slide};

const BOARD: u32 = (1 << 30) - 1;
const FILE_A: u32 = 0b000001_000001_000001_000001_000001;
const FILE_F: u32 = FILE_A << 5;

/// The squares on which one more stone would make an unbroken row with those already there.
pub(super) struct Rows {
    pub three_or_more: Points,
    pub four_or_more: Points,
}

/// The squares with an unbroken run of one, two and three stones beside them, in one direction.
type Runs = [u32; 3];

impl Rows {
    #[inline]
    pub fn joining(stones: Points) -> Rows {
        let [left, right, above, below] = runs(stones);
        let ((rank_3, rank_4), (file_3, file_4)) = (between(left, right), between(above, below));
        Rows {
            three_or_more: Points::from_bits(rank_3 | file_3),
            four_or_more: Points::from_bits(rank_4 | file_4),
        }
    }
}

/// The squares, empty or not, on which one of `stones` would make a triple and no four by sliding
/// there, other than by taking `last` back.
#[inline(always)]
pub(super) fn closing_slides(stones: Points, last: Option<Slide>) -> Points {
    let [left, right, above, below] = runs(stones);
    let (rank, file) = (between(left, right), between(above, below));
    let (back, step) = last.map_or((0, 0), |Slide { from, to }| {
        (Points::from(from).bits(), to.index() as i32 - from.index() as i32)
    });
    // The stone leaves a gap behind it, so along its way only the run ahead counts.
    let coming = |behind: Runs, ahead: Runs, (across_3, across_4): (u32, u32), way: i32| {
        let banned = if way == step { back } else { 0 };
        behind[0] & (ahead[1] | across_3) & !(ahead[2] | across_4 | banned)
    };
    let along_rank = coming(left, right, file, -1) | coming(right, left, file, 1);
    Points::from_bits(along_rank | coming(above, below, rank, -6) | coming(below, above, rank, 6))
}

/// To the left, to the right, above and below.
#[inline(always)]
fn runs(stones: Points) -> [Runs; 4] {
    #[inline(always)]
    fn towards(stones: u32, shift: impl Fn(u32) -> u32) -> Runs {
        let one = shift(stones);
        let two = shift(stones & one);
        [one, two, shift(stones & two)]
    }
    [
        towards(stones.bits(), |s| (s & !FILE_F) << 1),
        towards(stones.bits(), |s| (s & !FILE_A) >> 1),
        towards(stones.bits(), |s| s << 6 & BOARD),
        towards(stones.bits(), |s| s >> 6),
    ]
}

/// Where runs on both sides would join into three or more, and into four or more.
#[inline(always)]
fn between([behind_1, behind_2, behind_3]: Runs, [ahead_1, ahead_2, ahead_3]: Runs) -> (u32, u32) {
    (
        behind_2 | behind_1 & ahead_1 | ahead_2,
        behind_3 | behind_2 & ahead_1 | behind_1 & ahead_2 | ahead_3,
    )
}
