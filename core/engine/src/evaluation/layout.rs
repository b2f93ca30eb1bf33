//! Which rows of a network's weights a position selects.

use std::ops::Range;

use millstone_rules::{Phase, Position, Rules, Side};

use super::{Inputs, Patterns, windows};

/// A side has from 0 to 12 stones, in hand or in all.
const COUNTS: usize = 13;
const STAGES: usize = 8;

// The rows that follow the output rows. The patterns come twice: for placing, then for moving.
const STAGE_ROWS: usize = Layout::OUTPUT_ROWS.end;
const HAND_ROWS: usize = STAGE_ROWS + STAGES;
const STONE_ROWS: usize = HAND_ROWS + COUNTS * COUNTS;
const PATTERN_ROWS: usize = STONE_ROWS + 2 * COUNTS * COUNTS;

/// The shape of one board's network.
#[derive(Clone, Debug)]
pub struct Layout {
    patterns: Patterns,
}

impl Layout {
    /// The rows that weigh the sums, one for each stage of the game.
    pub const OUTPUT_ROWS: Range<usize> = 0..STAGES;

    /// The layout for the board of `rules`.
    pub fn of(rules: Rules) -> Layout {
        Layout::with(Patterns::new(windows::families(rules)))
    }

    pub(super) fn with(patterns: Patterns) -> Layout {
        Layout { patterns }
    }

    /// How many rows of weights the network has.
    pub fn rows(&self) -> usize {
        self.rows_with(2)
    }

    /// The same if the patterns come so many `times`.
    pub(super) fn rows_with(&self, times: usize) -> usize {
        PATTERN_ROWS + times * self.patterns.rows
    }

    /// For each row, a number that it shares with the rows for the same pattern in windows of the
    /// same size. What fitting learns about one of them is a good first guess for the others.
    #[cfg(feature = "lab")]
    pub fn kinship(&self) -> Vec<usize> {
        let families = self.patterns.family_rows.iter().chain(&self.patterns.family_rows);
        let patterns = families.flat_map(|&rows| PATTERN_ROWS + rows..PATTERN_ROWS + 2 * rows);
        (0..PATTERN_ROWS).chain(patterns).collect()
    }

    /// The rows that `position` selects.
    #[inline(always)]
    pub fn inputs(&self, position: &Position) -> Inputs {
        self.inputs_from(
            position,
            usize::from(position.hand(Side::White) + position.hand(Side::Black) == 0),
        )
    }

    /// The same, with the patterns in the `set` of this number.
    #[inline(always)]
    pub(super) fn inputs_from(&self, position: &Position, set: usize) -> Inputs {
        let (us, them) = (position.mover(), !position.mover());
        let [own, enemy] = [us, them].map(|side| position.remaining(side) as usize);
        let [own_hand, enemy_hand] = [us, them].map(|side| usize::from(position.hand(side)));
        let moving = usize::from(own_hand + enemy_hand == 0);
        let stage = stage(position, own_hand + enemy_hand, own + enemy);

        let first = self.rows_with(set);
        let patterns = self.patterns.rows_of(position.stones(us), position.stones(them), first);
        let lead = own as i32 - enemy as i32;
        let mut inputs = Inputs::new(patterns, self.patterns.windows, stage, lead);
        inputs.push(STAGE_ROWS + stage);
        inputs.push(HAND_ROWS + own_hand * COUNTS + enemy_hand);
        inputs.push(STONE_ROWS + (moving * COUNTS + own) * COUNTS + enemy);
        inputs
    }
}

#[inline(always)]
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
