//! The host of a browser. Its parts send errands to the page, and hold the news for the poll.

mod disk;
mod mirror;
mod socket;
mod thinker;

use std::time::Duration;

use disk::DiskWorker;
use millstone_app::host::{Host, Job, Network, Stopwatch, Storage, Timer, Worker};
use millstone_view::Preference;
use mirror::Mirror;
use serde::Deserialize;
use thinker::{RemoteWorker, Thoughts};
use tsify::Tsify;

use crate::errand::{Errand, Page};

/// What the page has found out before the core starts.
#[derive(Deserialize, Tsify)]
pub struct Surroundings {
    saves: FoundSaves,
    /// The settings that would do nothing in this browser.
    unsupported: Vec<Preference>,
}

/// What came of asking IndexedDB for the saves.
#[derive(Deserialize, Tsify)]
pub enum FoundSaves {
    /// Each file's name and text.
    Files {
        files: Vec<(String, String)>,
    },
    Refused,
    /// Another tab has them.
    InUse,
}

#[derive(Clone)]
pub struct BrowserHost {
    pub saves: Mirror,
    pub thoughts: Thoughts,
    page: Page,
    is_shut_out: bool,
    unsupported: Vec<Preference>,
}

impl BrowserHost {
    pub fn new(Surroundings { saves, unsupported }: Surroundings, page: Page) -> BrowserHost {
        BrowserHost {
            is_shut_out: matches!(saves, FoundSaves::InUse),
            saves: match saves {
                FoundSaves::Files { files } => Mirror::of(files),
                FoundSaves::Refused | FoundSaves::InUse => Mirror::of_nothing(),
            },
            thoughts: Thoughts::default(),
            page,
            unsupported,
        }
    }
}

impl Host for BrowserHost {
    fn claim_storage(&mut self) -> Option<Box<dyn Storage>> {
        (!self.is_shut_out).then(|| Box::new(self.saves.clone()) as _)
    }

    fn disk_worker<J: Job>(&mut self, tools: J::Tools) -> Box<dyn Worker<J>> {
        Box::new(DiskWorker::new(tools, self.saves.clone(), self.page.clone()))
    }

    /// The tools are never made here, which keeps the engine out of this module.
    fn thinker<J: Job>(&mut self, _tools: fn(Stopwatch) -> J::Tools) -> Box<dyn Worker<J>> {
        Box::new(RemoteWorker::new(self.thoughts.clone(), self.page.clone()))
    }

    fn timer(&mut self) -> Box<dyn Timer> {
        Box::new(self.page.clone())
    }

    fn network(&mut self) -> Box<dyn Network> {
        Box::new(self.page.clone())
    }

    fn entropy(&mut self) -> [u8; 32] {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).expect("a browser has a generator");
        bytes
    }

    fn unsupported(&self) -> Vec<Preference> {
        self.unsupported.clone()
    }
}

impl Timer for Page {
    fn set(&mut self, delay: Option<Duration>) {
        self.ask(&Errand::SetTimer { millis: delay.map(|delay| delay.as_secs_f64() * 1000.0) });
    }
}
