//! Work for the database, done in batches. Whatever arrives during one batch shares the next, so
//! a round trip serves one room when the server is idle and hundreds when it is busy.
//!
//! A batch that fails is tried again until it succeeds, with all else waiting behind it. So a queue
//! that can be passed is one whose work is getting done.

use std::time::Duration;

use anyhow::Result;
use tokio::{
    sync::{mpsc, oneshot, watch},
    time::{Instant, sleep, sleep_until},
};

use super::form::Form;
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

pub struct Queue<W: Work> {
    entries: mpsc::UnboundedSender<Entry<W>>,
    form: watch::Sender<Form>,
}

impl<W: Work> Queue<W> {
    pub fn start(work: W) -> Queue<W> {
        let (entries, mut waiting) = mpsc::unbounded_channel();
        let form = watch::Sender::default();
        let queue = Queue { entries, form: form.clone() };
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while waiting.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                let is_busy = batch.len() >= BUSY;
                let next = Instant::now() + GATHER;
                serve(&work, std::mem::take(&mut batch), &form).await;
                if is_busy {
                    sleep_until(next).await;
                }
            }
        });
        queue
    }

    pub fn form(&self) -> watch::Ref<'_, Form> {
        self.form.borrow()
    }

    /// If the caller stops waiting, the job is dropped unless it has begun.
    pub async fn ask(&self, job: W::Job) -> Result<W::Answer> {
        let (answer, answered) = oneshot::channel();
        let asked = Instant::now();
        self.entries.send(Entry::Job(job, answer)).ok();
        let answer = answered.await?;
        self.form.send_modify(|form| form.record(asked.elapsed()));
        Ok(answer)
    }

    /// Goes the way that a job would go.
    pub async fn probe(&self) -> Result<()> {
        let (answer, answered) = oneshot::channel();
        self.entries.send(Entry::Probe(answer)).ok();
        Ok(answered.await?)
    }
}

async fn serve<W: Work>(work: &W, batch: Vec<Entry<W>>, form: &watch::Sender<Form>) {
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
    let (mut left, mut callers, mut at_once) = (&jobs[..], callers.into_iter(), jobs.len());
    loop {
        let (part, rest) = left.split_at(at_once.min(left.len()));
        let Some(answers) = trouble.note(work.run(part).await) else {
            form.send_modify(|form| form.failed_at = Some(Instant::now()));
            // A slow database may manage fewer within its time limit.
            at_once = part.len().div_ceil(2);
            sleep(RETRY).await;
            continue;
        };
        for (answer, caller) in answers.into_iter().zip(&mut callers) {
            caller.send(answer).ok();
        }
        if rest.is_empty() {
            break;
        }
        (left, at_once) = (rest, 2 * at_once);
    }
    for probe in probes {
        probe.send(()).ok();
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::try_join_all;

    use super::*;

    struct TwoAtMost;

    impl Work for TwoAtMost {
        const NAME: &str = "negate";
        type Job = i32;
        type Answer = i32;

        async fn run(&self, jobs: &[i32]) -> Result<Vec<i32>> {
            anyhow::ensure!(jobs.len() <= 2, "too slow");
            Ok(jobs.iter().map(|job| -job).collect())
        }
    }

    #[tokio::test]
    async fn a_batch_that_is_too_much_is_done_in_parts() {
        let queue = Queue::start(TwoAtMost);
        let answers = try_join_all((1..=5).map(|job| queue.ask(job)));
        let answers = tokio::time::timeout(Duration::from_mins(1), answers).await.unwrap();
        assert_eq!(answers.unwrap(), [-1, -2, -3, -4, -5]);
    }
}
