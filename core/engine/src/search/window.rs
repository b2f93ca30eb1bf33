use crate::score::{DECIDED, is_decided};

/// The values between which a search has to be exact.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// Asks only whether a value is above `alpha`.
    pub fn above(alpha: i32) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    /// The same window as the opponent sees it.
    pub fn flipped(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }

    /// The window for values that are to get a `bonus`, as [`shifted`](crate::score::shifted) gives it.
    pub fn less(self, bonus: i32) -> Window {
        let less = |bound: i32| match is_decided(bound) {
            true => bound,
            false => (bound - bonus).clamp(1 - DECIDED, DECIDED - 1),
        };
        Window { alpha: less(self.alpha).min(less(self.beta) - 1), beta: less(self.beta) }
    }

    pub fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}
