use std::ops::Neg;

use serde::{Deserialize, Serialize};

/// The value of having won already. A win `n` turns of both sides away is worth `n` less.
pub(crate) const WON: i32 = 30_000;
/// Values from here up, and from its negative down, are proved results.
pub(crate) const DECIDED: i32 = WON - 1_000;
/// A score shows as no more than this.
pub(crate) const MAX_POINTS: i32 = 2_000;
/// No estimate goes past this.
pub(crate) const MAX_ESTIMATE: i32 = MAX_POINTS - 1;
/// What a turn gains if the large tables say that it wins. That puts it above every estimate.
pub(crate) const WON_IN_THEORY: i32 = 2 * MAX_POINTS;

/// How good a position is for the side to move. A quicker win is better, as is a slower loss.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Score(pub(crate) i32);

/// A result that the loser cannot escape. It counts the winner's own turns, at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Forced {
    /// The side to move wins.
    Win(u32),
    /// The side to move loses.
    Loss(u32),
}

impl Score {
    /// About 100 for each stone of advantage, and ±2000 for a result that is forced, or that the
    /// [large tables](crate::theory) give.
    pub fn points(self) -> i32 {
        self.0.clamp(-MAX_POINTS, MAX_POINTS)
    }

    /// How many points mean that the result is known. No estimate reaches it.
    pub const KNOWN: i32 = MAX_POINTS;

    /// The result, if the search proved one against every defence and under the draw rules.
    pub fn forced(self) -> Option<Forced> {
        let own_turns = turns_to_end(self.0)?.div_ceil(2);
        Some(if self.0 > 0 { Forced::Win(own_turns) } else { Forced::Loss(own_turns) })
    }
}

impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        Score(-self.0)
    }
}

pub(crate) fn is_decided(value: i32) -> bool {
    value.abs() >= DECIDED
}

/// The turns of both sides within which a proved result comes about.
pub(crate) fn turns_to_end(value: i32) -> Option<u32> {
    is_decided(value).then(|| WON.abs_diff(value.abs()))
}

/// Whether `value` is a proof that a search to `depth` has had every chance to shorten. Reductions
/// can hide a quicker win, so a proof is followed some way past its length.
pub(crate) fn is_followed_out(value: i32, depth: u32) -> bool {
    turns_to_end(value).is_some_and(|end| depth + 1 >= 2 * end)
}

/// `value` as seen from `turns` earlier: a proved result is that much further off.
pub(crate) fn delayed(value: i32, turns: i32) -> i32 {
    if is_decided(value) { value - value.signum() * turns } else { value }
}

/// An estimate with a `bonus`, which does not outweigh a proved result.
pub(crate) fn shifted(value: i32, bonus: i32) -> i32 {
    if is_decided(value) { value } else { value + bonus }
}
