//! A study's hints cost one of two, and are shown only once that cost is on disk.

use millstone_engine::Proof;
use millstone_rules::Turn;
use millstone_studies::Study;

use crate::{
    context::Context,
    saves::{Receipt, Standing},
};

/// How far the request for a hint has got.
#[derive(Default)]
pub enum Hint {
    #[default]
    Unasked,
    /// Waiting for the prover.
    Asked,
    /// Waiting for the disk. If the write fails, the standing goes back to what it was `before`.
    Paying { turn: Turn, receipt: Receipt, before: Standing },
    /// The prover's budget ran out, which costs nothing.
    Unknown,
}

impl Hint {
    pub fn is_awaited(&self) -> bool {
        matches!(self, Hint::Asked | Hint::Paying { .. })
    }

    /// Moves on with the `proof` for the position after `line`. Returns the turn once it is paid for.
    pub fn advance(
        &mut self,
        proof: &Proof,
        study: &Study,
        line: &str,
        cx: &mut Context,
    ) -> Option<Turn> {
        match (&*self, proof) {
            (Hint::Asked, Proof::Win { first, .. }) => {
                let standing = cx.saves.progress.of_mut(study);
                let before = standing.clone();
                standing.pay_for(line);
                *self = Hint::Paying { turn: first[0], receipt: cx.saves.save_progress(), before };
            }
            (Hint::Asked, Proof::NoWin) => *self = Hint::Unasked,
            (Hint::Asked, Proof::Unknown) => *self = Hint::Unknown,
            (Hint::Paying { turn, receipt, before }, _) if !receipt.is_pending() => {
                let paid_for = receipt.answer().map(|()| *turn);
                if paid_for.is_none() {
                    *cx.saves.progress.of_mut(study) = before.clone();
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
    use std::sync::Arc;

    use millstone_studies::Pack;
    use millstone_view::Launch;

    use super::*;

    #[test]
    fn an_unknown_answer_is_told_apart_and_costs_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path().display().to_string();
        let launch = Launch { folder, languages: vec![], seed: None, pace_millis: 0, server: None };
        let (mut cx, study) = (Context::new(launch, Arc::new(|| {})), &Pack::Course.studies()[0]);
        let mut hint = Hint::Asked;
        assert_eq!(hint.advance(&Proof::Unknown, study, "", &mut cx), None);
        assert!(matches!(hint, Hint::Unknown));
        assert_eq!(cx.saves.progress.of(study).hints_left(), 2);
    }
}
