//! Puts questions to the engine, the prover and the coach, wherever the host has them think.

mod jobs;
mod pondering;
mod remote;
mod search;
mod study_lines;
mod task;
#[cfg(test)]
mod tests;

use std::time::Duration;

use jobs::Jobs;
use millstone_coach::Appraisal;
use millstone_engine::{Analysis, Level, Proof, Strength};
use millstone_rules::{Game, Turn};
pub use pondering::Outlook;
use pondering::{Pondering, Remainder};
pub use remote::RemoteThinker;
use search::{Finding, Question, Thinker};
pub use study_lines::{StudyLine, Terms};
pub use task::Task;

use crate::{host::Host, services::stored::Exercise};

/// Picks one kind of [`Finding`].
macro_rules! finding {
    ($kind:ident) => {
        |finding| if let Finding::$kind(found, ..) = finding { Some(found) } else { None }
    };
}

pub struct Thinking {
    jobs: Jobs,
}

impl Thinking {
    pub fn new(host: &mut impl Host) -> Thinking {
        Thinking { jobs: Jobs::new(host.thinker(Thinker::new)) }
    }

    /// The computer's turn.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        time_left: Option<Duration>,
    ) -> Task<Turn> {
        self.start(game, Question::Choose { level, seed, time_left }, finding!(Turn))
    }

    /// The same for Match me.
    pub fn choose_at(
        &mut self,
        game: &Game,
        strength: Strength,
        seed: u64,
        time_left: Option<Duration>,
    ) -> Task<Turn> {
        self.start(game, Question::ChooseAt { strength, seed, time_left }, finding!(Turn))
    }

    pub fn hint(&mut self, game: &Game) -> Task<Analysis> {
        self.start(game, Question::Hint, finding!(Analysis))
    }

    /// Whether the side to move forces a win `within` so many turns of its own.
    pub fn prove(&mut self, game: &Game, within: u32) -> Task<Proof> {
        self.start(game, Question::Prove { within }, finding!(Proof))
    }

    /// The turn that best resists an attacker who has `within` turns left.
    pub fn defend(&mut self, game: &Game, within: u32) -> Task<Turn> {
        self.start(game, Question::Defend { within }, finding!(Turn))
    }

    /// How the defence holds against the attempt at the end of `game`.
    pub fn refute(&mut self, game: &Game, terms: Terms) -> Task<StudyLine> {
        self.start(game, Question::Refute(terms), finding!(Line))
    }

    /// The win from the start of the study that `game` leads to.
    pub fn solve(&mut self, game: &Game, terms: Terms) -> Task<StudyLine> {
        self.start(game, Question::Solve(terms), finding!(Line))
    }

    /// Judges the first turn of `game`, at greater length than a review does.
    pub fn scrutinise(&mut self, game: &Game) -> Task<Appraisal> {
        self.start(game, Question::Scrutinise, finding!(Appraisal))
    }

    /// The turn at `index` as an exercise. There is no answer unless it is surely a mistake.
    pub fn sift(&mut self, game: &Game, index: usize) -> Task<Exercise> {
        self.start(game, Question::Sift { index }, finding!(Mistake))
    }

    /// Judges the turn at `index` as a review would, with whatever data the host has at hand.
    pub fn coach(&mut self, game: &Game, index: usize) -> Task<Appraisal> {
        self.start(game, Question::Coach { index }, finding!(Appraisal))
    }

    /// Assesses the turns at `indices`, and reports each as progress.
    pub fn assess(
        &mut self,
        game: &Game,
        indices: impl Iterator<Item = usize>,
    ) -> Task<(usize, Option<Appraisal>)> {
        self.start(game, Question::Assess { indices: indices.collect() }, finding!(Assessment))
    }

    /// The best `lines` turns at the end of `game`, which may be past a draw. An outlook comes at
    /// once, then a deeper one up to four times a second, and the last after a minute or when
    /// nothing more can be learnt. A job that is asked for later goes first.
    ///
    /// The frame is busy only until the first outlook, which a count of nodes fixes, so whoever
    /// waits for a quiet frame waits no longer and sees the same lines every time.
    pub fn ponder(&mut self, game: &Game, lines: usize) -> Task<Outlook> {
        self.start(
            game,
            Question::Ponder(Pondering::new(Remainder::whole(lines))),
            finding!(Outlook),
        )
    }

    /// Hands the worker's reports to their tasks.
    pub fn collect(&mut self) {
        self.jobs.collect();
    }

    /// Stops the jobs whose tasks were dropped, and any pondering that is in another's way.
    pub fn stop_unwanted(&mut self) {
        self.jobs.stop_unwanted();
        self.jobs.make_way();
    }

    pub fn is_busy(&self) -> bool {
        self.jobs.is_busy()
    }

    fn start<T>(
        &mut self,
        game: &Game,
        question: Question,
        pick: fn(&Finding) -> Option<&T>,
    ) -> Task<T> {
        Task::new(self.jobs.start(game, question), pick)
    }
}
