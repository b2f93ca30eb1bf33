//! The search below the root.
//!
//! It skips and shortens unlikely turns, but a decided value is always a proof: a node gives up on
//! its remaining turns only once it has one that is not known to lose.

use millstone_rules::{Position, Turn};

use super::{
    MAX_PLY, Search, Window,
    cache::{Bound, Entry},
    order::{self, Candidate},
};
use crate::score::{DECIDED, WON, delayed, is_decided, turns_to_end};

/// Nodes this close to the horizon may be judged by their estimate.
const SHALLOW: i32 = 5;
/// This close to the no-progress draw, positions with different counts are kept apart.
const COUNT_MATTERS: u32 = 12;

impl Search<'_> {
    /// The value of `position`, which `previous` led to, for its side to move.
    pub(super) fn node(
        &mut self,
        position: &Position,
        previous: Turn,
        mut depth: i32,
        window: Window,
    ) -> i32 {
        let ply = self.path.ply();
        self.lines[ply].clear();
        if !self.meter.admit() {
            return 0;
        }
        let digest = position.digest();
        if let Some(value) = self.known_value(position, digest) {
            return value;
        }
        if depth <= 0 || ply >= MAX_PLY {
            return self.estimate(position, digest);
        }
        let quickest_win = WON - ply as i32 - 1;
        if quickest_win <= window.alpha {
            return quickest_win;
        }

        if !window.is_open() && depth <= SHALLOW && !is_decided(window.beta) {
            let estimate = self.estimate(position, digest);
            if estimate - self.pruning.swing * depth >= window.beta {
                return (estimate + window.beta) / 2;
            }
        }

        let key = self.cache_key(position, digest);
        let found = self.cache.get(key);
        if let Some((entry, fresh)) = found
            && !window.is_open()
            && let Some(value) = self.recalled(position, entry, fresh, depth, window)
        {
            return value;
        }
        if let Some(value) = self.bound_in_theory(position, depth, window) {
            return value;
        }
        if found.is_none() && depth >= 4 {
            // With no turn to try first, a cheaper visit now prepares the next one.
            depth -= 1;
        }

        self.path.push(digest);
        let remembered = found.map_or(0, |(entry, _)| entry.turn);
        let (value, best) = self.best_turn(position, previous, remembered, depth, window);
        self.path.pop();
        if !self.meter.is_spent() {
            let bound = match best {
                None => Bound::AtMost,
                Some(_) if value >= window.beta => Bound::AtLeast,
                Some(_) => Bound::Exact,
            };
            let turn = best.map_or(remembered, order::code);
            self.cache.put(key, Entry { value: delayed(value, -(ply as i32)), bound, depth, turn });
        }
        value
    }

    /// The best value among the turns of `position`, and its turn if it is above the window's floor.
    fn best_turn(
        &mut self,
        position: &Position,
        previous: Turn,
        remembered: u16,
        depth: i32,
        mut window: Window,
    ) -> (i32, Option<Turn>) {
        let (ply, open) = (self.path.ply() - 1, window.is_open());
        let threats = position.with_other_mover().capturing_points();
        let start = self.candidates.len();
        self.order.list(position, previous, remembered, threats, &mut self.candidates);
        let count = self.candidates.len() - start;
        // A turn that is the only one costs no depth.
        let below = depth - i32::from(count > 1);

        let (mut best_value, mut best, mut ruled_out) = (-WON, None, 0);
        for index in 0..count {
            let place = index - ruled_out;
            if !open && best_value > -DECIDED && place >= self.pruning.most_turns(depth) {
                break;
            }
            let Candidate { turn, priority } = order::pick(&mut self.candidates[start + index..]);
            let next = position.after(turn);
            if self.lets_win_go(&next, depth) {
                ruled_out += 1;
                continue;
            }
            let value = if place == 0 {
                -self.node(&next, turn, below, window.flipped())
            } else {
                let reduction = self.pruning.reduction(depth, place, priority, open);
                self.value_of_later_turn(&next, turn, below, reduction, window)
            };
            if self.meter.is_spent() {
                break;
            }
            best_value = best_value.max(value);
            if value > window.alpha {
                (window.alpha, best) = (value, Some(turn));
                if open {
                    self.lines.swap(ply, ply + 1);
                    self.lines[ply].push(turn);
                }
                if value >= window.beta {
                    let tried = &self.candidates[start..=start + index];
                    self.order.reward(position.mover(), previous, tried, depth);
                    break;
                }
            }
        }
        self.candidates.truncate(start);
        if ruled_out > 0 && best_value <= -DECIDED {
            // A turn that does not win may yet draw.
            best_value = self.draw_value(position);
        }
        (best_value, best)
    }

    /// The value of a turn that is expected to be no better than the best so far. It gets a
    /// shorter search first, and the full one only if it surprises.
    #[inline]
    pub(super) fn value_of_later_turn(
        &mut self,
        next: &Position,
        turn: Turn,
        depth: i32,
        reduction: i32,
        window: Window,
    ) -> i32 {
        let test = Window::above(window.alpha).flipped();
        let mut value = -self.node(next, turn, depth - reduction, test);
        if value > window.alpha && reduction > 0 {
            value = -self.node(next, turn, depth, test);
        }
        if value > window.alpha && value < window.beta {
            value = -self.node(next, turn, depth, window.flipped());
        }
        value
    }

    /// The value of an earlier visit, if it answers the present question.
    #[inline]
    fn recalled(
        &self,
        position: &Position,
        entry: Entry,
        fresh: bool,
        depth: i32,
        window: Window,
    ) -> Option<i32> {
        let value = delayed(entry.value, self.path.ply() as i32);
        let proved = match entry.bound {
            Bound::AtMost if value <= window.alpha => value <= -DECIDED,
            Bound::AtLeast if value >= window.beta => value >= DECIDED,
            Bound::Exact => is_decided(value) && (value > 0) == (value >= window.beta),
            Bound::AtMost | Bound::AtLeast => return None,
        };
        // A proof may have been made with more time before a draw, or before a repetition.
        let holds = turns_to_end(entry.value).is_none_or(|turns| {
            turns <= self.path.turns_left(position)
                && (fresh || !self.path.risks_repetition(position))
        });
        (holds && (proved || entry.depth >= depth)).then_some(value)
    }

    /// The digest, mixed with all else that the value of `position` depends on.
    #[inline]
    fn cache_key(&self, position: &Position, digest: u64) -> u64 {
        let urgency = COUNT_MATTERS.saturating_sub(self.path.turns_left(position));
        let draw = self.draw_value(position) as u8;
        let theory = self.root_theory.map_or(0, |theory| theory as u8 + 1);
        let context = [urgency as u8, draw, position.follows_pass().into(), theory];
        digest ^ u64::from(u32::from_le_bytes(context)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }
}
