//! In practice the coach looks at each of the player's turns before the computer may answer it.

use millstone_coach::{Appraisal, Mark, Objection, object};
use millstone_rules::Game;
use millstone_view::TurnMark;

use crate::{
    pages::parts::coaching::Coaching,
    services::{context::Context, text::Voice, thinking::Task},
};

#[derive(Default)]
pub enum Scrutiny {
    #[default]
    Unasked,
    Asked(Task<Appraisal>),
    /// The game waits until the player takes the turn back, or plays on.
    Objected(Objection, Appraisal),
    Passed,
}

impl Scrutiny {
    /// Works on the latest turn of `game`, and says whether the computer may answer it.
    pub fn advance(&mut self, game: &Game, cx: &mut Context) -> bool {
        let Some(index) = game.turns().len().checked_sub(1) else { return true };
        match self {
            Scrutiny::Unasked => {
                *self = Scrutiny::Asked(cx.thinking.coach(game, index));
            }
            Scrutiny::Asked(task) if !task.is_pending() => {
                let objected = task.answer().and_then(|appraisal| {
                    let (before, turn) = (&game.positions()[index], game.turns()[index]);
                    let objection = object(before, turn, appraisal)?;
                    Some(Scrutiny::Objected(objection, appraisal.clone()))
                });
                *self = objected.unwrap_or(Scrutiny::Passed);
                if let Some(coaching) = self.objection(cx.text.voice(game.rules())) {
                    cx.announce(coaching.sentence);
                }
            }
            _ => {}
        }
        matches!(self, Scrutiny::Passed)
    }

    pub fn objects(&self) -> bool {
        matches!(self, Scrutiny::Objected(..))
    }

    /// How bad the turn is that it objects to. What stops a game is shown as a mistake at least.
    pub fn mark(&self) -> Option<TurnMark> {
        let Scrutiny::Objected(_, appraisal) = self else { return None };
        let is_blunder = appraisal.assessment.mark == Some(Mark::Blunder);
        Some(if is_blunder { TurnMark::Blunder } else { TurnMark::Mistake })
    }

    pub fn objection(&self, voice: Voice) -> Option<Coaching> {
        let Scrutiny::Objected(objection, appraisal) = self else { return None };
        Some(Coaching::on_objection(*objection, appraisal, voice))
    }
}
