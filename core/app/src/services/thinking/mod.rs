//! Puts questions to the engine, the prover and the coach, wherever the host has them think.

mod refutation;
mod remote;
mod search;
mod task;

use std::{
    collections::BTreeMap,
    sync::{Arc, Weak},
    time::Duration,
};

use millstone_coach::Assessment;
use millstone_engine::{Analysis, Level, Proof};
use millstone_rules::{Game, Turn};
pub use refutation::{RefutingLine, Terms};
pub use remote::RemoteThinker;
use search::{Finding, Question, Search, Thinker};
use task::Inbox;
pub use task::Task;

use crate::host::{Host, Worker};

/// Picks one kind of [`Finding`].
macro_rules! finding {
    ($kind:ident) => {
        |finding| if let Finding::$kind(found) = finding { Some(found) } else { None }
    };
}

pub struct Thinking {
    worker: Box<dyn Worker<Search>>,
    started: u64,
    /// Where each unfinished job's findings go, for as long as its task is kept.
    unfinished: BTreeMap<u64, Weak<Inbox>>,
}

impl Thinking {
    pub fn new(host: &mut impl Host) -> Thinking {
        Thinking { worker: host.thinker(Thinker::new), started: 0, unfinished: BTreeMap::new() }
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
    pub fn refute(&mut self, game: &Game, terms: Terms) -> Task<RefutingLine> {
        self.start(game, Question::Refute(terms), finding!(Refutation))
    }

    /// Assesses the turns at `indices`, and reports each as progress.
    pub fn assess(
        &mut self,
        game: &Game,
        indices: impl Iterator<Item = usize>,
    ) -> Task<(usize, Option<Assessment>)> {
        self.start(game, Question::Assess { indices: indices.collect() }, finding!(Assessment))
    }

    /// Hands the worker's reports to their tasks.
    pub fn collect(&mut self) {
        while let Some((number, report)) = self.worker.next_report() {
            let inbox = self.unfinished.get(&number).and_then(Weak::upgrade);
            if report.is_last() {
                self.unfinished.remove(&number);
            }
            if let Some(inbox) = inbox {
                inbox.receive(report);
            }
        }
    }

    /// Stops the jobs whose tasks were dropped.
    pub fn stop_unwanted(&mut self) {
        let unwanted = self.unfinished.iter().filter(|(_, inbox)| inbox.strong_count() == 0);
        unwanted.for_each(|(&number, _)| self.worker.stop(number));
    }

    pub fn is_busy(&self) -> bool {
        !self.unfinished.is_empty()
    }

    fn start<T>(
        &mut self,
        game: &Game,
        question: Question,
        pick: fn(&Finding) -> Option<&T>,
    ) -> Task<T> {
        let inbox = Arc::default();
        self.started += 1;
        self.worker.start(self.started, Search { game: game.clone(), question });
        self.unfinished.insert(self.started, Arc::downgrade(&inbox));
        Task::new(inbox, pick)
    }
}
