use std::time::Duration;

use crate::{Limit, Stop, Stopwatch};

/// The clock and the stop flag are read once in this many nodes, about every 50 µs.
const CHECK_EVERY: u64 = 256;

/// Counts a search's nodes, and says when it must end.
pub(crate) struct Meter<'a> {
    nodes: u64,
    max_nodes: u64,
    /// As the stopwatch will read then.
    deadline: Option<Duration>,
    stopwatch: Stopwatch,
    stop: &'a Stop,
    spent: bool,
}

impl Meter<'_> {
    pub fn new(
        max_nodes: u64,
        deadline: Option<Duration>,
        stopwatch: Stopwatch,
        stop: &Stop,
    ) -> Meter<'_> {
        Meter { nodes: 0, max_nodes, deadline, stopwatch, stop, spent: false }
    }

    pub fn within(limit: Limit, stopwatch: Stopwatch, stop: &Stop) -> Meter<'_> {
        match limit {
            Limit::Nodes(nodes) => Meter::new(nodes, None, stopwatch, stop),
            Limit::Time(time) => {
                Meter::new(u64::MAX, stopwatch.read().checked_add(time), stopwatch, stop)
            }
        }
    }

    /// Pays for one more node, if the budget allows.
    #[inline]
    pub fn admit(&mut self) -> bool {
        self.spent |= self.nodes >= self.max_nodes
            || self.nodes.is_multiple_of(CHECK_EVERY) && self.is_interrupted();
        self.nodes += u64::from(!self.spent);
        !self.spent
    }

    /// Pays for work that takes as long as so many `nodes`.
    #[inline]
    pub fn charge(&mut self, nodes: u64) {
        (0..nodes).for_each(|_| _ = self.admit());
    }

    /// Whether a node has been refused, so that values still being worked out are void.
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.spent
    }

    pub fn max_nodes(&self) -> u64 {
        self.max_nodes
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    #[cold]
    fn is_interrupted(&self) -> bool {
        self.stop.is_requested()
            || self.deadline.is_some_and(|deadline| self.stopwatch.read() >= deadline)
    }
}
