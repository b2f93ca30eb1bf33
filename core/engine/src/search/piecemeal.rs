//! The search for a caller that takes the root's turns one by one itself.

use std::mem;

use millstone_rules::Turn;

use super::{Order, Search, Window};
use crate::score::shifted;

impl Search<'_> {
    /// The value of `turn` at `depth` with its `bonus`, exact within `window`; `None` if the budget
    /// ran out.
    pub fn value_of(&mut self, turn: Turn, depth: u32, window: Window, bonus: i32) -> Option<i32> {
        let (next, window) = (self.game.position().after(turn), window.less(bonus));
        let value = shifted(-self.node(&next, turn, depth as i32 - 1, window.flipped()), bonus);
        (!self.meter.is_spent()).then_some(value)
    }

    /// The play that is expected after the turn that was last given an exact value.
    pub fn replies(&self) -> impl Iterator<Item = Turn> {
        self.lines[1].iter().rev().copied()
    }

    /// Lets one search go on with what another has learnt about which turns do well.
    pub fn swap_order(&mut self, order: &mut Order) {
        mem::swap(&mut self.order, order);
    }

    pub fn nodes(&self) -> u64 {
        self.meter.nodes()
    }
}
