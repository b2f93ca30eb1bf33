use std::time::Duration;

const SHORTEST: Duration = Duration::from_millis(250);
/// Short, because the player's clock may be running.
const LONGEST: Duration = Duration::from_secs(4);
/// A connection that lasts this long was a good one.
const STEADY: Duration = Duration::from_secs(10);

/// How long to wait before connecting again.
pub struct Backoff {
    most: Duration,
    was_seated: bool,
}

impl Backoff {
    pub fn new() -> Backoff {
        Backoff { most: SHORTEST, was_seated: false }
    }

    /// The wait after an attempt that `lasted` so long. It is partly random, so that the players
    /// of a restarted server do not all return at once.
    pub fn after(&mut self, lasted: Duration, was_seated: bool) -> Duration {
        // Two devices that keep taking one seat from each other are seated every time.
        let had_recovered = was_seated && !self.was_seated;
        let most = if lasted >= STEADY || had_recovered { SHORTEST } else { self.most };
        *self = Backoff { most: LONGEST.min(most * 2), was_seated };
        rand::random_range(most / 2..=most)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_double_up_to_a_limit_and_start_again_after_a_good_connection() {
        let mut backoff = Backoff::new();
        for most in [250, 500, 1000, 2000, 4000, 4000] {
            assert!((most / 2..=most).contains(&backoff.after(Duration::ZERO, false).as_millis()));
        }
        assert!(backoff.after(STEADY, false) <= SHORTEST);
    }

    #[test]
    fn an_outage_that_has_ended_does_not_lengthen_the_wait_after_the_next() {
        let mut backoff = Backoff { most: LONGEST, was_seated: false };
        for most in [250, 500, 1000] {
            assert!((most / 2..=most).contains(&backoff.after(Duration::ZERO, true).as_millis()));
        }
    }
}
