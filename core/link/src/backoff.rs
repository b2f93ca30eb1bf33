use std::time::Duration;

const SHORTEST: Duration = Duration::from_millis(250);
/// Short, because the player's clock may be running.
const LONGEST: Duration = Duration::from_secs(4);
/// A connection that lasts this long was a good one.
const STEADY: Duration = Duration::from_secs(10);

/// How long to wait before connecting again.
pub struct Backoff(Duration);

impl Backoff {
    pub fn new() -> Backoff {
        Backoff(SHORTEST)
    }

    /// The wait after an attempt that `lasted` so long. It is partly random, so that the players
    /// of a restarted server do not all return at once.
    pub fn after(&mut self, lasted: Duration) -> Duration {
        let most = if lasted >= STEADY { SHORTEST } else { self.0 };
        self.0 = LONGEST.min(most * 2);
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
            assert!((most / 2..=most).contains(&backoff.after(Duration::ZERO).as_millis()));
        }
        assert!(backoff.after(STEADY) <= SHORTEST);
    }
}
