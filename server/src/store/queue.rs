//! Work for the database, done in batches. Whatever arrives during one batch shares the next, so
//! a round trip serves one room when the server is idle and hundreds when it is busy.
//!
//! A batch that fails is tried again until it succeeds, with all else waiting behind it. So a queue
//! that can be passed is one whose work is getting done.

use std::time::Duration;

use anyhow::Result;
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep, sleep_until},
};

use crate::trouble::Trouble;

pub const LARGEST_BATCH: usize = 1024;
/// After a batch of this many, the next gathers for a moment, since small ones cost nearly as much.
const BUSY: usize = 4;
const GATHER: Duration = Duration::from_millis(6);
const RETRY: Duration = Duration::from_millis(250);

pub trait Work: Send + Sync + 'static {
    const NAME: &str;
    type Job: Send + Sync;
    type Answer: Send;

    /// Answers each job, in order. With none, it still asks the database.
    fn run(&self, jobs: &[Self::Job]) -> impl Future<Output = Result<Vec<Self::Answer>>> + Send;
}

enum Entry<W: Work> {
    Job(W::Job, oneshot::Sender<W::Answer>),
    Probe(oneshot::Sender<()>),
}

pub struct Queue<W: Work>(mpsc::UnboundedSender<Entry<W>>);

impl<W: Work> Queue<W> {
    pub fn start(work: W) -> Queue<W> {
        let (queue, mut waiting) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while waiting.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                let is_busy = batch.len() >= BUSY;
                let next = Instant::now() + GATHER;
                serve(&work, std::mem::take(&mut batch)).await;
                if is_busy {
                    sleep_until(next).await;
                }
            }
        });
        Queue(queue)
    }

    /// If the caller stops waiting, the job is dropped unless it has begun.
    pub async fn ask(&self, job: W::Job) -> Result<W::Answer> {
        let (answer, answered) = oneshot::channel();
        self.0.send(Entry::Job(job, answer)).ok();
        Ok(answered.await?)
    }

    /// Goes the way that a job would go.
    pub async fn probe(&self) -> Result<()> {
        let (answer, answered) = oneshot::channel();
        self.0.send(Entry::Probe(answer)).ok();
        Ok(answered.await?)
    }
}

async fn serve<W: Work>(work: &W, batch: Vec<Entry<W>>) {
    let (mut jobs, mut callers, mut probes) = (Vec::new(), Vec::new(), Vec::new());
    for entry in batch {
        match entry {
            Entry::Job(_, caller) if caller.is_closed() => {}
            Entry::Job(job, caller) => {
                jobs.push(job);
                callers.push(caller);
            }
            Entry::Probe(probe) => probes.push(probe),
        }
    }
    let mut trouble = Trouble::with(W::NAME);
    let answers = loop {
        match trouble.note(work.run(&jobs).await) {
            Some(answers) => break answers,
            None => sleep(RETRY).await,
        }
    };
    for (caller, answer) in callers.into_iter().zip(answers) {
        caller.send(answer).ok();
    }
    for probe in probes {
        probe.send(()).ok();
    }
}
