//! A search as data, and what a worker does with it.

use std::{collections::VecDeque, time::Duration};

use millstone_coach::{Appraisal, appraise, criticise, scrutinise, turning_point};
use millstone_engine::{Analysis, Engine, Level, Proof, Prover, Strength, Supplement};
use millstone_rules::{Game, Turn};
use serde::{Deserialize, Serialize};

use super::{
    pondering::{Outlook, Pondering, Remainder},
    study_lines::{PROOF_NODES, StudyLine, Terms},
};
use crate::{
    host::{Job, Report, Stop, Stopwatch},
    services::stored::{Exercise, in_notation},
};

/// What the worker keeps between searches.
pub struct Thinker {
    engine: Engine,
    prover: Prover,
    stopwatch: Stopwatch,
}

impl Thinker {
    pub fn new(stopwatch: Stopwatch) -> Thinker {
        Thinker { engine: Engine::timed_by(stopwatch), prover: Prover::new(), stopwatch }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Search {
    #[serde(with = "in_notation")]
    pub game: Game,
    pub question: Question,
}

#[derive(Serialize, Deserialize)]
pub enum Question {
    Choose { level: Level, seed: u64, time_left: Option<Duration> },
    ChooseAt { strength: Strength, seed: u64, time_left: Option<Duration> },
    Hint,
    Prove { within: u32 },
    Defend { within: u32 },
    Refute(Terms),
    Solve(Terms),
    Scrutinise,
    Sift { index: usize },
    Assess { indices: VecDeque<usize> },
    Coach { index: usize },
    Ponder(Pondering),
}

#[derive(Serialize, Deserialize)]
pub enum Finding {
    Turn(Turn),
    Analysis(Analysis),
    Proof(Proof),
    Line(StudyLine),
    Appraisal(Appraisal),
    Mistake(Exercise),
    /// With the turn's index; `None` for one that could not be assessed.
    Assessment((usize, Option<Appraisal>)),
    Outlook(Outlook, Remainder),
}

impl Job for Search {
    type Tools = Thinker;
    type Answer = Finding;

    fn step(&mut self, thinker: &mut Thinker, stop: &Stop) -> Report<Finding> {
        let (game, Thinker { engine, prover, stopwatch }) = (&self.game, thinker);
        let finding = match self.question {
            Question::Choose { level, seed, time_left } => {
                engine.choose(game, level, seed, time_left, stop).map(Finding::Turn)
            }
            Question::ChooseAt { strength, seed, time_left } => {
                engine.choose_at(game, strength, seed, time_left, stop).map(Finding::Turn)
            }
            Question::Hint => engine.hint(game, stop).map(Finding::Analysis),
            Question::Prove { within } => {
                Some(Finding::Proof(prover.prove(game, within, PROOF_NODES, stop)))
            }
            Question::Defend { within } => {
                let defence = prover.defend(game, within, PROOF_NODES, stop);
                defence.map(|defence| Finding::Turn(defence.turn))
            }
            Question::Refute(terms) => terms.refute(game, prover, stop).map(Finding::Line),
            Question::Solve(terms) => terms.solve(game, prover, stop).map(Finding::Line),
            Question::Scrutinise => scrutinise(engine, game, 0, stop).map(Finding::Appraisal),
            Question::Sift { index } => sift(engine, game, index, stop).map(Finding::Mistake),
            Question::Assess { ref mut indices } => {
                let assessed =
                    |index| Finding::Assessment((index, appraise(engine, game, index, stop)));
                match indices.pop_front().map(assessed) {
                    Some(finding) if !indices.is_empty() => return Report::Progress(finding),
                    last => last,
                }
            }
            Question::Coach { index } => {
                appraise(engine, game, index, stop).map(Finding::Appraisal)
            }
            Question::Ponder(ref mut pondering) => {
                // Pondering has a cache of its own, and one is enough to hold.
                engine.forget();
                return pondering
                    .step(game, stopwatch.0(), stop)
                    .map(|(outlook, left)| Finding::Outlook(outlook, left));
            }
        };
        finding.map_or(Report::GaveUp, Report::Done)
    }

    /// Only those who play at full strength or analyse are asked to fetch any.
    fn supplements(&self) -> Vec<Supplement> {
        let is_worth_it = match self.question {
            Question::Choose { level, .. } => level == Level::Master,
            Question::ChooseAt { strength, .. } => strength.uses_supplements(),
            Question::Assess { .. } | Question::Ponder(_) => true,
            _ => false,
        };
        Supplement::serving(self.game.rules()).filter(|_| is_worth_it).collect()
    }
}

/// The turn at `index`, if a review calls it a mistake and a longer search agrees.
fn sift(engine: &mut Engine, game: &Game, index: usize, stop: &Stop) -> Option<Exercise> {
    let appraisal = appraise(engine, game, index, stop).filter(Appraisal::is_mistake)?;
    let (before, turn) = (&game.positions()[index], game.turns()[index]);
    // What only the tables can tell may lie a hundred turns deep, and makes no fair exercise.
    if criticise(before, turn, &appraisal).is_none()
        && turning_point(before.mover(), &appraisal).is_some()
    {
        return None;
    }
    let exercise = Exercise::at(game, index)?;
    scrutinise(engine, exercise.game(), 0, stop)?.is_mistake().then_some(exercise)
}
