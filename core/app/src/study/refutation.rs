//! Shows how the defence holds after a mistake, one turn at a time.

use std::time::Duration;

use millstone_engine::{Prover, Stop, Verdict};
use millstone_rules::{Game, Side};

use super::PROOF_NODES;
use crate::{background::Task, context::Context, table};

/// The attempt up to its first mistake, then the best of both sides until the turns are spent.
pub struct Line {
    pub game: Game,
    /// The index of the turn that let the win go.
    pub mistake: usize,
}

pub struct Refutation {
    line: Task<Line>,
    /// How much of the line is on the board, and when the next turn is due.
    shown: Option<(Game, Duration)>,
}

impl Refutation {
    /// `attempt` holds `opening` turns that led to the study, which allows `budget` more of White's.
    pub fn start(attempt: &Game, opening: usize, budget: u32, cx: &mut Context) -> Refutation {
        let attempt = attempt.clone();
        let line = cx
            .thinker
            .start(move |minds, stop| refute(&mut minds.prover, &attempt, opening, budget, stop));
        Refutation { line, shown: None }
    }

    pub fn line(&self) -> Option<&Line> {
        self.line.answer()
    }

    pub fn shown(&self) -> Option<&Game> {
        self.shown.as_ref().map(|(game, _)| game)
    }

    pub fn has_failed(&self) -> bool {
        !self.line.is_pending() && self.line().is_none()
    }

    pub fn advance(&mut self, cx: &mut Context) {
        let Some(line) = self.line.answer() else { return };
        let pause = 2 * cx.pace;
        let (game, due) =
            self.shown.get_or_insert_with(|| (line.game.prefix(line.mistake + 1), cx.now + pause));
        while game.turns().len() < line.game.turns().len() && cx.has_come(*due) {
            (*game, *due) = (line.game.prefix(game.turns().len() + 1), cx.now + pause);
            table::mark_turn(game, cx);
        }
    }
}

fn refute(
    prover: &mut Prover,
    attempt: &Game,
    opening: usize,
    budget: u32,
    stop: &Stop,
) -> Option<Line> {
    let turns_left =
        |game: &Game| budget.saturating_sub((game.turns().len() - opening).div_ceil(2) as u32);
    let lets_go = |&index: &usize| {
        let after = attempt.prefix(index + 1);
        let defence = prover.defend(&after, turns_left(&after), PROOF_NODES, stop);
        defence.is_none_or(|defence| defence.verdict == Verdict::Holds)
    };
    let mistake = (opening..attempt.turns().len()).step_by(2).find(lets_go)?;
    let mut game = attempt.prefix(mistake + 1);
    while game.outcome().is_none() {
        let turn = match (game.position().mover(), turns_left(&game)) {
            (Side::White, 0) => break,
            (Side::White, left) => prover.best_try(&game, left, PROOF_NODES, stop)?,
            (Side::Black, left) => prover.defend(&game, left, PROOF_NODES, stop)?.turn,
        };
        game.play(turn).ok()?;
    }
    Some(Line { game, mistake })
}
