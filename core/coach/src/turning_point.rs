//! The turns that are known to have changed the result, and not just thought to.

use millstone_rules::Side;

use crate::{Appraisal, Evaluation};

/// How a marked turn changed the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TurningPoint {
    /// A win was proved under the draw rules, and now it is proved that there is none.
    LostWonGame,
    /// The same, but for a win that only the tables show. It may have been too slow to count.
    GaveUpWin,
    /// A draw could be had for certain, and now the tables show a loss.
    GaveUpDraw,
}

/// How the turn of `mover` that `appraisal` judges changed the result, if it surely did.
pub fn turning_point(mover: Side, appraisal: &Appraisal) -> Option<TurningPoint> {
    appraisal.assessment.mark?;
    let (best, after) = (appraisal.best.evaluation, appraisal.after.evaluation);
    let forces = |side, it| matches!(it, Evaluation::Forced { winner, .. } if winner == side);
    let is_lost = after.winner_in_theory() == Some(!mover);
    let cannot_win = is_lost || after == Evaluation::Draw || forces(!mover, after);
    if cannot_win && forces(mover, best) {
        Some(TurningPoint::LostWonGame)
    } else if cannot_win && best.winner_in_theory() == Some(mover) {
        Some(TurningPoint::GaveUpWin)
    } else {
        (is_lost && best == Evaluation::Draw).then_some(TurningPoint::GaveUpDraw)
    }
}
