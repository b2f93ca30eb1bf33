//! How the search uses the large tables. They say who wins and not how soon, so they rule turns
//! out, and leave it to a network to make progress.

use std::mem;

use millstone_rules::{Position, Turn};

use super::{Path, Search, Window};
use crate::{
    Theory,
    score::{WON_IN_THEORY, is_decided, shifted},
};

/// A look-up takes as long as this many nodes,
const LOOK_UP_NODES: u64 = 2;
/// so none is made closer to the horizon than this,
const LOOK_UP_DEPTH: i32 = 2;
/// nor than this if it may take dozens, unless the gauge relies on it.
const RULING_DEPTH: i32 = 5;
/// Whatever the network says, a side that has lost is this far behind at least,
const LOST: i32 = -250;
/// and a side that has not is this far at most.
const HOLDING: i32 = -60;
/// This close to the no-progress draw, the search knows better than tables that ignore it.
const LIMIT_IN_SIGHT: u32 = 10;

impl Search<'_> {
    /// Drops the choices that the tables show to be worse than another. If the rest win, the
    /// gauge takes over.
    pub(super) fn keep_best_in_theory(&mut self) {
        if self.root_theory.is_none() {
            return;
        }
        let choices = mem::take(&mut self.options.choices).into_iter();
        let rated: Vec<_> = choices.map(|it| (self.theory_of(it.turn), it)).collect();
        let best = rated.iter().map(|&(theory, _)| theory).max();
        let kept = rated.into_iter().filter(|&(theory, _)| Some(theory) == best);
        self.options.choices = kept.map(|(_, choice)| choice).collect();
        self.gauge = self.knowledge.gauge.filter(|_| best == Some(Some(Theory::Win)));
    }

    /// The `value` of a `turn` from the root, with what the tables say of it.
    pub(super) fn in_theory(&mut self, turn: Turn, value: i32) -> i32 {
        match self.theory_of(turn) {
            Some(Theory::Draw) if !is_decided(value) => 0,
            theory => shifted(value, bonus(theory, &self.game.position().after(turn), &self.path)),
        }
    }

    /// What a `turn` from the root comes to for the side that makes it.
    fn theory_of(&mut self, turn: Turn) -> Option<Theory> {
        let next = self.game.position().after(turn);
        Some(-self.knowledge.tables?.theory(&next, &mut self.cache.memo)?)
    }

    /// While the root is beyond the tables, a bound from them that puts `position` outside `window`.
    #[inline]
    pub(super) fn bound_in_theory(
        &mut self,
        position: &Position,
        depth: i32,
        window: Window,
    ) -> Option<i32> {
        let tables = self.knowledge.tables.filter(|_| depth >= LOOK_UP_DEPTH)?;
        if self.root_theory.is_some() || LOST > window.alpha && HOLDING < window.beta {
            return None;
        }
        self.meter.charge(LOOK_UP_NODES);
        match tables.stored_loss(position)? {
            true => (window.alpha >= LOST).then_some(LOST),
            false => (window.beta <= HOLDING).then_some(HOLDING),
        }
    }

    /// Whether the root is won, and its side has given that up by the turn that leads to `next`.
    /// In a drawn ending no turn is ruled out, so that each side heads for what looks like a win.
    #[inline]
    pub(super) fn lets_win_go(&mut self, next: &Position, depth: i32) -> bool {
        let applies = self.root_theory == Some(Theory::Win) && next.mover() != self.root_side;
        let is_worth_it = depth >= RULING_DEPTH || self.gauge.is_some();
        let Some(tables) = self.knowledge.tables.filter(|_| applies && is_worth_it) else {
            return false;
        };
        let is_lost = tables.is_lost(next, &mut self.cache.memo);
        self.meter.charge(LOOK_UP_NODES * mem::take(&mut self.cache.memo.misses));
        !is_lost
    }
}

/// What a turn that leads to `next` gains or loses by its `theory`.
pub(crate) fn bonus(theory: Option<Theory>, next: &Position, path: &Path) -> i32 {
    if path.turns_left(next) <= LIMIT_IN_SIGHT || path.has_seen_twice(next.digest()) {
        return 0;
    }
    match theory {
        Some(Theory::Win) => WON_IN_THEORY,
        Some(Theory::Loss) => -WON_IN_THEORY,
        Some(Theory::Draw) | None => 0,
    }
}
