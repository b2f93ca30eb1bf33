//! Finds a study's solution, and how the defence holds after a mistake.

use millstone_engine::{Prover, Stop, Verdict};
use millstone_rules::{Game, Side};
use serde::{Deserialize, Serialize};

use crate::services::stored::in_notation;

/// The prover's budget for one question. The packs' own positions need a small part of it.
pub const PROOF_NODES: u64 = 200_000_000;

/// Where in a game a study starts, and how long it may take.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Terms {
    /// How many turns led to the study.
    pub opening: usize,
    /// How many more turns White is allowed.
    pub budget: u32,
}

/// A game that ends with the best of both sides, until White has won or its turns are spent.
#[derive(Serialize, Deserialize)]
pub struct StudyLine {
    #[serde(with = "in_notation")]
    pub game: Game,
    /// The index of the turn that let the win go, in a refutation.
    pub mistake: Option<usize>,
}

impl Terms {
    /// How many turns White has left at the end of `game`.
    pub fn turns_left(self, game: &Game) -> u32 {
        self.budget.saturating_sub((game.turns().len() - self.opening).div_ceil(2) as u32)
    }

    pub fn refute(self, played: &Game, prover: &mut Prover, stop: &Stop) -> Option<StudyLine> {
        let lets_go = |&index: &usize| {
            let after = played.prefix(index + 1);
            let defence = prover.defend(&after, self.turns_left(&after), PROOF_NODES, stop);
            defence.is_none_or(|defence| defence.verdict == Verdict::Holds)
        };
        let mistake = (self.opening..played.turns().len()).step_by(2).find(lets_go)?;
        let game = self.play_out(played.prefix(mistake + 1), prover, stop)?;
        Some(StudyLine { game, mistake: Some(mistake) })
    }

    pub fn solve(self, played: &Game, prover: &mut Prover, stop: &Stop) -> Option<StudyLine> {
        let game = self.play_out(played.prefix(self.opening), prover, stop)?;
        Some(StudyLine { game, mistake: None })
    }

    fn play_out(self, mut game: Game, prover: &mut Prover, stop: &Stop) -> Option<Game> {
        while game.outcome().is_none() {
            let turn = match (game.position().mover(), self.turns_left(&game)) {
                (Side::White, 0) => break,
                (Side::White, left) => prover.best_try(&game, left, PROOF_NODES, stop)?,
                (Side::Black, left) => prover.defend(&game, left, PROOF_NODES, stop)?.turn,
            };
            game.play(turn).ok()?;
        }
        Some(game)
    }
}
