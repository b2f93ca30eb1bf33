use super::patterns::WINDOWS;

/// The most rows that a position selects, other than those of its windows.
const OTHERS: usize = 8;

/// A position as a network sees it, from the side to move.
#[derive(Clone, Debug)]
pub struct Inputs {
    rows: [u16; WINDOWS + OTHERS],
    len: usize,
    /// The stage of the game, which chooses how the sums are weighed.
    pub stage: usize,
    /// How many stones the side to move is ahead.
    pub lead: i32,
}

impl Inputs {
    #[inline(always)]
    pub(crate) fn new(patterns: [u16; WINDOWS], windows: usize, stage: usize, lead: i32) -> Inputs {
        let mut rows = [0; WINDOWS + OTHERS];
        rows[..WINDOWS].copy_from_slice(&patterns);
        Inputs { rows, len: windows, stage, lead }
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, row: usize) {
        self.rows[self.len] = row as u16;
        self.len += 1;
    }

    /// The rows to add up.
    #[inline(always)]
    pub fn rows(&self) -> &[u16] {
        &self.rows[..self.len]
    }
}
