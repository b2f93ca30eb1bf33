use super::search::{Search, Thinker};
use crate::host::{Job, Stop, Stopwatch};

/// Runs the jobs of [`Host::thinker`](crate::host::Host::thinker) in a program of its own, such as
/// a browser's worker. Only a program that uses this contains the engine's networks and tables.
pub struct RemoteThinker(Thinker);

impl RemoteThinker {
    /// One that has searched nothing yet.
    pub fn new(stopwatch: Stopwatch) -> RemoteThinker {
        RemoteThinker(Thinker::new(stopwatch))
    }

    /// Runs `job` to its end, and gives `tell` each report. Both are JSON.
    pub fn run(&mut self, job: &str, mut tell: impl FnMut(String)) -> serde_json::Result<()> {
        let mut search: Search = serde_json::from_str(job)?;
        loop {
            let report = search.step(&mut self.0, &Stop::default());
            tell(serde_json::to_string(&report)?);
            if report.is_last() {
                return Ok(());
            }
        }
    }
}
