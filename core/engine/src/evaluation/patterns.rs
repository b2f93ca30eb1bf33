//! The pattern of stones in each window, as the number of a row of weights.

use std::num::Wrapping;

use millstone_rules::Points;

use super::windows::Family;

/// No board has more windows than this.
pub const WINDOWS: usize = 48;
/// A bitboard is looked up in this many pieces, of this many points each.
const PIECES: usize = 5;
const PIECE_POINTS: usize = 6;

/// One number for each window.
type Lanes = [u16; WINDOWS];

/// Numbers the patterns of some families of windows, one family after another.
#[derive(Clone, Debug)]
pub struct Patterns {
    pub windows: usize,
    /// How many patterns each family has, and all of them together.
    pub family_rows: Vec<usize>,
    pub rows: usize,
    /// Each window's row when it is empty.
    first_rows: Lanes,
    /// A window's pattern is a number in base three. These are the digits that stones add to it.
    digits: Box<[[Lanes; 1 << PIECE_POINTS]; PIECES]>,
}

impl Patterns {
    pub fn new(families: Vec<Family>) -> Patterns {
        let mut patterns = Patterns {
            windows: 0,
            family_rows: Vec::new(),
            rows: 0,
            first_rows: [0; WINDOWS],
            digits: Box::new([[[0; WINDOWS]; 1 << PIECE_POINTS]; PIECES]),
        };
        for family in families {
            for window in &family {
                patterns.first_rows[patterns.windows] = patterns.rows as u16;
                for (place, point) in (0..).zip(window) {
                    let (piece, bit) = (point.index() / PIECE_POINTS, point.index() % PIECE_POINTS);
                    for (stones, lanes) in patterns.digits[piece].iter_mut().enumerate() {
                        lanes[patterns.windows] += (stones >> bit & 1) as u16 * 3u16.pow(place);
                    }
                }
                patterns.windows += 1;
            }
            let rows = 3usize.pow(family[0].len() as u32);
            patterns.family_rows.push(rows);
            patterns.rows += rows;
        }
        patterns
    }

    /// The row of each window, counted from `first`.
    #[inline(always)]
    pub fn rows_of(&self, own: Points, enemy: Points, first: usize) -> Lanes {
        let (ones, twos) = (self.digits_of(own), self.digits_of(enemy));
        let mut lanes = self.first_rows;
        for (lane, row) in lanes.iter_mut().enumerate() {
            let digits =
                |piece: usize| Wrapping(ones[piece][lane]) + Wrapping(twos[piece][lane] << 1);
            let pattern: Wrapping<u16> = (0..PIECES).map(digits).sum();
            *row = (Wrapping(*row) + Wrapping(first as u16) + pattern).0;
        }
        lanes
    }

    #[inline(always)]
    fn digits_of(&self, stones: Points) -> [&Lanes; PIECES] {
        let bits = |piece| (stones.bits() as usize >> (piece * PIECE_POINTS)) % (1 << PIECE_POINTS);
        std::array::from_fn(|piece| &self.digits[piece][bits(piece)])
    }
}
