use std::time::Duration;

use tokio::time::Instant;

/// How long a slow job sets the expectation, however quick the ones after it.
const MEMORY: Duration = Duration::from_secs(10);

/// How a queue has been doing lately.
#[derive(Default)]
pub struct Form {
    slowest: Option<(Duration, Instant)>,
    pub failed_at: Option<Instant>,
}

impl Form {
    pub fn record(&mut self, took: Duration) {
        if self.slowest.is_none_or(|(slowest, at)| took >= slowest || at.elapsed() > MEMORY) {
            self.slowest = Some((took, Instant::now()));
        }
    }

    /// How long the next job may take.
    pub fn lag(&self) -> Duration {
        self.slowest.map_or(Duration::ZERO, |(slowest, _)| slowest)
    }
}
