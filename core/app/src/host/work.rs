use std::io;

use millstone_engine::{Stop, Supplement};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Work that is too slow for a dispatch. It and its answers are data, so they can cross to a worker
/// that shares no memory with the app.
pub trait Job: Serialize + DeserializeOwned + Send + 'static {
    /// What a worker keeps from one job to the next.
    type Tools: Send + 'static;
    /// What the job finds out.
    type Answer: Serialize + DeserializeOwned + Send + 'static;

    /// Does the next piece of the work. More is left unless the report [is the last](Report::is_last).
    fn step(&mut self, tools: &mut Self::Tools, stop: &Stop) -> Report<Self::Answer>;

    /// The data that would make its answer better, for a host that has to fetch it.
    fn supplements(&self) -> Vec<Supplement> {
        Vec::new()
    }
}

/// What one step of a job came to.
#[derive(Serialize, Deserialize)]
pub enum Report<Answer> {
    /// A part of the answer.
    Progress(Answer),
    /// The answer, or its last part.
    Done(Answer),
    /// The job was stopped, found no answer, or panicked.
    GaveUp,
    /// Nothing new, and more to do. A worker need not pass this on, and wakes nobody for it.
    Pending,
}

impl<Answer> Report<Answer> {
    /// Whether the job has ended.
    pub fn is_last(&self) -> bool {
        matches!(self, Report::Done(_) | Report::GaveUp)
    }

    pub(crate) fn map<Other>(self, change: impl FnOnce(Answer) -> Other) -> Report<Other> {
        match self {
            Report::Progress(part) => Report::Progress(change(part)),
            Report::Done(answer) => Report::Done(change(answer)),
            Report::GaveUp => Report::GaveUp,
            Report::Pending => Report::Pending,
        }
    }
}

/// Runs jobs in the order in which they are started. Each ends with a report, even if stopped.
pub trait Worker<J: Job>: Send {
    /// Queues `job` under a `number` that no other has.
    fn start(&mut self, number: u64, job: J);

    /// Ends a job as soon as it can.
    fn stop(&mut self, number: u64);

    /// The oldest report that has not been taken, with its job's number.
    fn next_report(&mut self) -> Option<(u64, Report<J::Answer>)>;

    /// Returns once every job started so far has ended.
    fn finish(&mut self);

    /// Why what the reported jobs stored has not been kept, on a host that keeps a job's changes
    /// only after it has run. It tries them again with each later job.
    fn unkept(&self) -> Option<io::ErrorKind> {
        None
    }
}
