//! What the core asks the page to do, and what comes of it.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::to_page;

/// Something that only the page can do.
#[derive(Serialize, Tsify)]
pub enum Errand {
    /// Poll, as soon as the core is free.
    Wake,
    /// Poll after this long, in place of any earlier delay.
    SetTimer { millis: Option<f64> },
    /// Store all these files or none, deleting those with no text, and answer with `Kept`.
    Keep { batch: u32, files: Vec<(String, Option<String>)> },
    /// Hand the worker this job. It has no other. The job does better with the files so named.
    Think { job: String, supplements: Vec<&'static str> },
    /// Drop the worker's job, with any report that is on its way.
    StopThinking,
    /// The core has panicked. Start another.
    Restart { reason: String },
}

/// What came of an errand.
#[derive(Deserialize, Tsify)]
pub enum News {
    Kept {
        batch: u32,
        failure: Option<StorageFailure>,
    },
    Thought {
        report: String,
    },
    /// The worker panicked.
    ThinkerFailed,
    /// A job is waiting for the worker's module, which cannot be fetched.
    ThinkerMissing,
    ThinkerArrived,
    Restarted,
}

/// Why a browser did not store something.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
pub enum StorageFailure {
    /// It stores nothing at all for this site.
    Refused,
    Full,
    Other,
}

#[wasm_bindgen]
extern "C" {
    /// Whoever runs the errands. It must not call the core before it returns.
    #[wasm_bindgen(typescript_type = "{ run(errand: Errand): void }")]
    #[derive(Clone)]
    pub type Page;

    #[wasm_bindgen(method)]
    fn run(this: &Page, errand: Ts<Errand>);
}

impl Page {
    pub(crate) fn ask(&self, errand: &Errand) {
        self.run(to_page(errand));
    }
}
