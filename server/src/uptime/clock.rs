use std::time::Duration;

use millstone_room::Millis;
use tokio::time::Instant;

/// A clock that runs by itself up to a limit, and never goes back.
pub struct Clock {
    /// What it showed at `since`.
    reading: Duration,
    since: Instant,
    limit: Duration,
}

impl Clock {
    pub fn standing() -> Clock {
        Clock { reading: Duration::ZERO, since: Instant::now(), limit: Duration::ZERO }
    }

    pub fn read(&self, now: Instant) -> Millis {
        self.exactly(now).as_millis() as Millis
    }

    pub fn is_running(&self, now: Instant) -> bool {
        self.exactly(now) < self.limit
    }

    /// The time for which it stood is not made up.
    pub fn run_until(&mut self, limit: Millis, now: Instant) {
        self.catch_up(0, now);
        self.limit = Duration::from_millis(limit);
    }

    pub fn catch_up(&mut self, reading: Millis, now: Instant) {
        self.reading = self.exactly(now).max(Duration::from_millis(reading));
        self.since = now;
    }

    fn exactly(&self, now: Instant) -> Duration {
        (self.reading + (now - self.since)).min(self.limit).max(self.reading)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_stands_at_its_limit_and_goes_on_from_there() {
        let (mut clock, start) = (Clock::standing(), Instant::now());
        let at = |millis| start + Duration::from_millis(millis);
        clock.run_until(1000, at(0));
        assert_eq!((clock.read(at(400)), clock.is_running(at(400))), (400, true));
        assert_eq!((clock.read(at(9000)), clock.is_running(at(9000))), (1000, false));
        clock.run_until(2000, at(9000));
        assert_eq!(clock.read(at(9100)), 1100);

        clock.run_until(500, at(9100));
        clock.catch_up(700, at(9200));
        assert_eq!(clock.read(at(9300)), 1100, "neither a limit nor a reading sets it back");
        clock.catch_up(5000, at(9300));
        assert_eq!(clock.read(at(9400)), 5000);
    }
}
