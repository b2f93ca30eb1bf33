use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard},
};

use millstone_app::host::{Job, Report, Supplement, Worker};

use crate::errand::{Errand, Page};

/// What the worker has posted of its present job: a report as JSON, or `None` if it broke.
#[derive(Clone, Default)]
pub struct Thoughts(Arc<Mutex<VecDeque<Option<String>>>>);

impl Thoughts {
    pub fn receive(&self, report: Option<String>) {
        self.queue().push_back(report);
    }

    fn queue(&self) -> MutexGuard<'_, VecDeque<Option<String>>> {
        self.0.lock().expect("a panic ends the module")
    }
}

/// Hands the page's worker one job at a time, since stopping one may take ending the worker.
pub struct RemoteWorker<J: Job> {
    /// The first is running.
    jobs: VecDeque<(u64, J)>,
    stopped: VecDeque<u64>,
    thoughts: Thoughts,
    page: Page,
}

impl<J: Job> RemoteWorker<J> {
    pub fn new(thoughts: Thoughts, page: Page) -> RemoteWorker<J> {
        RemoteWorker { jobs: VecDeque::new(), stopped: VecDeque::new(), thoughts, page }
    }

    fn run_first(&self) {
        if let Some((_, job)) = self.jobs.front() {
            let supplements = job.supplements().into_iter().map(Supplement::file_name).collect();
            let job = serde_json::to_string(job).expect("a job is data");
            self.page.ask(&Errand::Think { job, supplements });
        }
    }
}

impl<J: Job> Worker<J> for RemoteWorker<J> {
    fn start(&mut self, number: u64, job: J) {
        self.jobs.push_back((number, job));
        if self.jobs.len() == 1 {
            self.run_first();
        }
    }

    fn stop(&mut self, number: u64) {
        let Some(place) = self.jobs.iter().position(|&(other, _)| other == number) else { return };
        self.jobs.remove(place);
        self.stopped.push_back(number);
        self.page.ask(&Errand::Wake);
        if place == 0 {
            self.thoughts.queue().clear();
            self.page.ask(&Errand::StopThinking);
            self.run_first();
        }
    }

    fn next_report(&mut self) -> Option<(u64, Report<J::Answer>)> {
        if let Some(number) = self.stopped.pop_front() {
            return Some((number, Report::GaveUp));
        }
        let posted = self.thoughts.queue().pop_front()?;
        let &(number, _) = self.jobs.front()?;
        let read = |text: String| serde_json::from_str(&text).expect("a report is data");
        let report = posted.map_or(Report::GaveUp, read);
        if report.is_last() {
            self.jobs.pop_front();
            self.run_first();
        }
        Some((number, report))
    }

    /// A page cannot wait, and nothing waits for a search.
    fn finish(&mut self) {}
}
