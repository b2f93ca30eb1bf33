use std::{collections::VecDeque, io::ErrorKind};

use millstone_app::host::{Job, Report, Stop, Worker};

use super::mirror::Mirror;
use crate::errand::{Errand, Page};

/// Runs each job on the mirror at once, since the tab may be closing, and holds its reports back
/// until IndexedDB has answered.
pub struct DiskWorker<J: Job> {
    tools: J::Tools,
    mirror: Mirror,
    page: Page,
    held: VecDeque<Held<J>>,
}

struct Held<J: Job> {
    batch: u32,
    number: u64,
    report: Report<J::Answer>,
}

impl<J: Job> DiskWorker<J> {
    pub fn new(tools: J::Tools, mirror: Mirror, page: Page) -> DiskWorker<J> {
        // Opening the saves may have set some aside.
        mirror.send(&page);
        DiskWorker { tools, mirror, page, held: VecDeque::new() }
    }
}

impl<J: Job> Worker<J> for DiskWorker<J> {
    fn start(&mut self, number: u64, mut job: J) {
        let mut is_over = false;
        while !is_over {
            let report = job.step(&mut self.tools, &Stop::default());
            let batch = self.mirror.send(&self.page);
            is_over = report.is_last();
            self.held.push_back(Held { batch, number, report });
            if self.mirror.is_settled(batch) {
                self.page.ask(&Errand::Wake);
            }
        }
    }

    /// Every job has already run.
    fn stop(&mut self, _number: u64) {}

    fn next_report(&mut self) -> Option<(u64, Report<J::Answer>)> {
        let held = self.held.pop_front_if(|held| self.mirror.is_settled(held.batch))?;
        Some((held.number, held.report))
    }

    /// A page cannot wait, but IndexedDB finishes what it was given.
    fn finish(&mut self) {}

    fn unkept(&self) -> Option<ErrorKind> {
        self.mirror.failure()
    }
}
