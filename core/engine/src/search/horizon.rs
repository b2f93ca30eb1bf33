//! Where the search stops: finished games, the endgame tables, and estimates.

use millstone_rules::{Outcome, Position, Side};

use super::Search;
use crate::{
    endgame::{EndgameResult, probe},
    knowledge::Aids,
    score::{WON, delayed},
};

/// What an endgame is worth that is won unless a draw rule comes first.
const WON_ON_PAPER: i32 = 300;

impl Search<'_> {
    /// The value of `position`, if the rules or the endgame tables give it.
    #[inline]
    pub(super) fn known_value(&self, position: &Position, digest: u64) -> Option<i32> {
        let ply = self.path.ply() as i32;
        match position.outcome() {
            Some(Outcome::Win(..)) => return Some(ply - WON),
            Some(Outcome::Draw(_)) => return Some(self.draw_value(position)),
            None if self.path.draws(position, digest) => return Some(self.draw_value(position)),
            None => {}
        }
        let result = self.endgame_result(position)?;
        let (EndgameResult::Win(turns) | EndgameResult::Loss(turns)) = result else {
            return Some(self.draw_value(position));
        };
        if turns > self.path.turns_left(position) {
            // Between threes the only capture is the last turn, so nothing restarts the count.
            let threes = Side::BOTH.into_iter().all(|side| position.remaining(side) == 3);
            return threes.then(|| self.draw_value(position));
        }
        (!self.path.risks_repetition(position)).then(|| delayed(result.value(), ply))
    }

    /// A guess at the value of `position`, never a decided one. The network knows a capture that
    /// is in the air when it sees one, so none needs playing out.
    #[inline]
    pub(super) fn estimate(&mut self, position: &Position, digest: u64) -> i32 {
        match self.endgame_result(position) {
            Some(EndgameResult::Win(turns)) => WON_ON_PAPER - turns as i32,
            Some(EndgameResult::Loss(turns)) => turns as i32 - WON_ON_PAPER,
            Some(EndgameResult::Draw) | None => {
                let estimates = &mut self.cache.estimates;
                let points = match self.gauge {
                    // Under other keys, since the network may have seen the position too.
                    Some(gauge) => {
                        estimates.get(!digest, || gauge.evaluate(position, self.root_side))
                    }
                    None => estimates.get(digest, || self.knowledge.network.evaluate(position)),
                };
                self.path.fade(position, points)
            }
        }
    }

    /// What a draw is worth to the side to move.
    #[inline]
    pub(super) fn draw_value(&self, position: &Position) -> i32 {
        if position.mover() == self.root_side {
            -self.options.contempt
        } else {
            self.options.contempt
        }
    }

    #[inline]
    fn endgame_result(&self, position: &Position) -> Option<EndgameResult> {
        if self.options.aids == Aids::None { None } else { probe(position) }
    }
}
