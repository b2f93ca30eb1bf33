use anyhow::Result;
use millstone_rules::abridge;

/// The log of a task that is tried again and again: each new error once, and the recovery.
pub struct Trouble {
    task: &'static str,
    latest: Option<String>,
}

impl Trouble {
    pub fn with(task: &'static str) -> Trouble {
        Trouble { task, latest: None }
    }

    pub fn note<T>(&mut self, attempt: Result<T>) -> Option<T> {
        let error = attempt.as_ref().err().map(|error| abridge(&format!("{error:#}")));
        match &error {
            _ if error == self.latest => {}
            Some(error) => tracing::warn!(task = self.task, "{error}"),
            None => tracing::info!(task = self.task, "working again"),
        }
        self.latest = error;
        attempt.ok()
    }
}
