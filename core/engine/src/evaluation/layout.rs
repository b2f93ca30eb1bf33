//! Which rows of a network's weights a position selects.

use std::{num::Wrapping, ops::Range};

use millstone_rules::{Phase, Points, Position, Rules};

use super::windows;

/// No board has more windows than this.
const WINDOWS: usize = 48;
/// A bitboard is looked up in this many pieces, of this many points each.
const PIECES: usize = 5;
const PIECE_POINTS: usize = 6;

/// A side has from 0 to 12 stones, in hand or in all.
const COUNTS: usize = 13;
const STAGES: usize = 8;

// The rows that follow the output rows. The patterns come twice: for placing, then for moving.
const STAGE_ROWS: usize = Layout::OUTPUT_ROWS.end;
const HAND_ROWS: usize = STAGE_ROWS + STAGES;
const STONE_ROWS: usize = HAND_ROWS + COUNTS * COUNTS;
const PATTERN_ROWS: usize = STONE_ROWS + 2 * COUNTS * COUNTS;

/// One number for each window.
type Lanes = [u16; WINDOWS];

/// The shape of one board's network.
#[derive(Clone, Debug)]
pub struct Layout {
    windows: usize,
    /// How many rows the patterns of each family of windows take.
    family_rows: Vec<usize>,
    patterns: usize,
    /// Each window's row when it is empty.
    first_rows: Lanes,
    /// A window's pattern is a number in base three. These are the digits that stones add to it.
    digits: Box<[[Lanes; 1 << PIECE_POINTS]; PIECES]>,
}

/// A position as the network sees it, from the side to move.
#[derive(Clone, Debug)]
pub struct Inputs {
    rows: [u16; 3 + WINDOWS],
    len: usize,
    /// The row that weighs the sums.
    pub output_row: usize,
    /// How many stones the side to move is ahead.
    pub lead: i32,
}

impl Inputs {
    /// The rows to add up.
    #[inline]
    pub fn rows(&self) -> &[u16] {
        &self.rows[..self.len]
    }
}

impl Layout {
    /// The rows that weigh the sums, one for each stage of the game.
    pub const OUTPUT_ROWS: Range<usize> = 0..STAGES;

    /// The layout for the board of `rules`.
    pub fn of(rules: Rules) -> Layout {
        let mut layout = Layout {
            windows: 0,
            family_rows: Vec::new(),
            patterns: 0,
            first_rows: [0; WINDOWS],
            digits: Box::new([[[0; WINDOWS]; 1 << PIECE_POINTS]; PIECES]),
        };
        for family in windows::families(rules) {
            for window in &family {
                layout.first_rows[layout.windows] = (PATTERN_ROWS + layout.patterns) as u16;
                for (place, point) in (0..).zip(window) {
                    let (piece, bit) = (point.index() / PIECE_POINTS, point.index() % PIECE_POINTS);
                    for (stones, lanes) in layout.digits[piece].iter_mut().enumerate() {
                        lanes[layout.windows] += (stones >> bit & 1) as u16 * 3u16.pow(place);
                    }
                }
                layout.windows += 1;
            }
            let rows = 3usize.pow(family[0].len() as u32);
            layout.family_rows.push(rows);
            layout.patterns += rows;
        }
        layout
    }

    /// How many rows of weights the network has.
    pub fn rows(&self) -> usize {
        PATTERN_ROWS + 2 * self.patterns
    }

    /// For each row, a number that it shares with the rows for the same pattern in windows of the
    /// same size. What fitting learns about one of them is a good first guess for the others.
    #[cfg(feature = "lab")]
    pub fn kinship(&self) -> Vec<usize> {
        let families = self.family_rows.iter().chain(&self.family_rows);
        let patterns = families.flat_map(|&rows| PATTERN_ROWS + rows..PATTERN_ROWS + 2 * rows);
        (0..PATTERN_ROWS).chain(patterns).collect()
    }

    /// The rows that `position` selects.
    #[inline]
    pub fn inputs(&self, position: &Position) -> Inputs {
        let (us, them) = (position.mover(), !position.mover());
        let [own, enemy] = [us, them].map(|side| position.remaining(side) as usize);
        let [own_hand, enemy_hand] = [us, them].map(|side| usize::from(position.hand(side)));
        let moving = usize::from(own_hand + enemy_hand == 0);
        let stage = stage(position, own_hand + enemy_hand, own + enemy);

        let [ones, twos] = [us, them].map(|side| self.digits_of(position.stones(side)));
        let lanes: Lanes = std::array::from_fn(|lane| {
            let sum = |pieces: [&Lanes; PIECES]| {
                pieces.iter().map(|p| Wrapping(p[lane])).sum::<Wrapping<u16>>()
            };
            let first = Wrapping(self.first_rows[lane]) + Wrapping((moving * self.patterns) as u16);
            (first + sum(ones) + sum(twos) * Wrapping(2)).0
        });
        let mut rows = [0; 3 + WINDOWS];
        rows[0] = (STAGE_ROWS + stage) as u16;
        rows[1] = (HAND_ROWS + own_hand * COUNTS + enemy_hand) as u16;
        rows[2] = (STONE_ROWS + (moving * COUNTS + own) * COUNTS + enemy) as u16;
        rows[3..].copy_from_slice(&lanes);
        let lead = own as i32 - enemy as i32;
        Inputs { rows, len: 3 + self.windows, output_row: stage, lead }
    }

    #[inline]
    fn digits_of(&self, stones: Points) -> [&Lanes; PIECES] {
        let bits = |piece| (stones.bits() as usize >> (piece * PIECE_POINTS)) % (1 << PIECE_POINTS);
        std::array::from_fn(|piece| &self.digits[piece][bits(piece)])
    }
}

#[inline]
fn stage(position: &Position, in_hand: usize, in_all: usize) -> usize {
    let flies = |side| position.phase(side) == Phase::Flying;
    match (in_hand, in_all) {
        (9.., _) => 0,
        (4.., _) => 1,
        (1.., _) => 2,
        (0, 16..) => 3,
        _ if flies(position.mover()) => 4,
        _ if flies(!position.mover()) => 5,
        (0, 12..) => 6,
        (0, _) => 7,
    }
}
