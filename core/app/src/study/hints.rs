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
