//! The module of a browser's worker: the engine and the prover, with their networks and tables.
#![cfg(target_family = "wasm")]

use std::time::Duration;

use millstone_app::{
    RemoteThinker,
    host::{Stopwatch, Supplement},
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(report: String);
}

/// Gives the engine the file of that `name`, and says whether `bytes` were that file.
#[wasm_bindgen]
pub fn install(name: &str, bytes: Vec<u8>) -> bool {
    let named = Supplement::ALL.iter().find(|supplement| supplement.file_name() == name);
    named.is_some_and(|supplement| supplement.install(bytes.leak()))
}

/// What the worker keeps between jobs.
#[wasm_bindgen]
pub struct Thinker(RemoteThinker);

#[wasm_bindgen]
impl Thinker {
    /// One that has searched nothing yet.
    pub fn start() -> Thinker {
        Thinker(RemoteThinker::new(Stopwatch(|| Duration::from_secs_f64(now() / 1000.0))))
    }

    /// Runs `job` to its end, and posts each report to the page.
    pub fn run(&mut self, job: &str) -> Result<(), JsError> {
        Ok(self.0.run(job, post_message)?)
    }

    /// Takes up `job`, to be done a step at a time.
    pub fn begin(&mut self, job: &str) -> Result<(), JsError> {
        Ok(self.0.begin(job)?)
    }

    /// Does a step, posts its report to the page, and says whether more is left.
    pub fn step(&mut self) -> Result<bool, JsError> {
        Ok(self.0.step(post_message)?)
    }

    /// Drops the job.
    pub fn abandon(&mut self) {
        self.0.abandon();
    }
}
