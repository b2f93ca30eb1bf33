//! A study's hints cost one of two, and are shown only once that cost is on disk.

use millstone_engine::Proof;
use millstone_rules::{Points, Position, Turn};
use millstone_studies::{Pack, Study};

use crate::services::{
    context::Context,
    saves::{Receipt, WriteState},
    stored::Standing,
};

/// How far the request for a hint has got.
#[derive(Default)]
pub enum Hint {
    #[default]
    Unasked,
    /// Waiting for the prover.
    Asked(Extent),
    /// Waiting for the disk. If the write fails, the standing goes back to what it was `before`.
    Paying { turn: Turn, extent: Extent, receipt: Receipt, before: Standing },
    /// The prover's budget ran out, which costs nothing.
    Unknown,
}

/// How much of a turn a hint shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// Only the stone.
    Nudge,
    Whole,
}

impl Extent {
    /// That of the next hint after `line`, if the player has one left or has paid for it.
    pub fn of_next(
        study: &Study,
        standing: &Standing,
        line: &str,
        is_nudged: bool,
    ) -> Option<Extent> {
        let has_paid_for = |extent: Extent| standing.has_paid_for(&extent.entry(line));
        let is_first = standing.hints_used() == 0 && study.pack() != Pack::Course;
        if has_paid_for(Extent::Whole) {
            Some(Extent::Whole)
        } else if is_first || has_paid_for(Extent::Nudge) && !is_nudged {
            Some(Extent::Nudge)
        } else {
            (standing.hints_left() > 0).then_some(Extent::Whole)
        }
    }

    fn entry(self, line: &str) -> String {
        if self == Extent::Nudge { format!("?{line}") } else { line.to_owned() }
    }
}

/// The stone that `turn` moves. A placement has none, so the points beside it stand in.
pub fn nudge(position: &Position, turn: Turn) -> Points {
    let around: Points = turn.arrivals().iter().map(|to| position.board().neighbours(to)).collect();
    turn.origin().map_or(around, Points::from)
}

impl Hint {
    pub fn is_awaited(&self) -> bool {
        matches!(self, Hint::Asked(_) | Hint::Paying { .. })
    }

    /// Moves on with the `proof` for the position after `line`. Returns the turn once it is paid for.
    pub fn advance(
        &mut self,
        proof: &Proof,
        study: &Study,
        line: &str,
        cx: &mut Context,
    ) -> Option<(Turn, Extent)> {
        match (&*self, proof) {
            (&Hint::Asked(extent), Proof::Win { first, .. }) => {
                let standing = cx.saves.progress.of_mut(study);
                let before = standing.clone();
                standing.pay_for(&extent.entry(line));
                *self = Hint::Paying {
                    turn: first[0],
                    extent,
                    receipt: cx.saves.save_progress(),
                    before,
                };
            }
            (Hint::Asked(_), Proof::NoWin) => *self = Hint::Unasked,
            (Hint::Asked(_), Proof::Unknown) => *self = Hint::Unknown,
            (Hint::Paying { turn, extent, receipt, before }, _)
                if cx.saves.state_of(*receipt) != WriteState::Pending =>
            {
                let paid_for =
                    (cx.saves.state_of(*receipt) == WriteState::Saved).then_some((*turn, *extent));
                if paid_for.is_none() {
                    cx.saves.progress.of_mut(study).refund(before);
                    // Or the write that failed would be tried again, and charge for nothing.
                    cx.saves.save_progress();
                }
                *self = Hint::Unasked;
                return paid_for;
            }
            _ => {}
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use millstone_view::Launch;

    use super::*;
    use crate::host::NativeHost;

    #[test]
    fn an_unknown_answer_is_told_apart_and_costs_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path().display().to_string();
        let mut host = NativeHost::new(&folder, Default::default(), || {});
        let launch = Launch { folder, languages: vec![], seed: None, pace_millis: 0, server: None };
        let (mut cx, study) =
            (Context::open(&mut host, &launch).unwrap(), &Pack::Course.studies()[0]);
        let mut hint = Hint::Asked(Extent::Whole);
        assert!(hint.advance(&Proof::Unknown, study, "", &mut cx).is_none());
        assert!(matches!(hint, Hint::Unknown));
        assert_eq!(cx.saves.progress.of(study).hints_left(), 2);
    }
}
