use millstone_studies::Study;
use serde::{Deserialize, Serialize};

/// Ever harder studies, until the third miss.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Run {
    /// The id of the study to solve, while the run is on.
    study: Option<String>,
    pub solved: u32,
    pub misses: u32,
    /// The most that any run has solved, this one included.
    pub best: u32,
}

impl Run {
    pub const MOST_MISSES: u32 = 3;

    pub fn study(&self) -> Option<&'static Study> {
        Study::find(self.study.as_ref()?)
    }

    pub fn start(&mut self, first: Option<&Study>) {
        *self =
            Run { study: first.map(|it| it.id().to_owned()), best: self.best, ..Run::default() };
    }

    /// Counts the present study, and goes on to the `next` unless that was the last miss.
    pub fn count(&mut self, is_solved: bool, next: Option<&Study>) {
        let count = if is_solved { &mut self.solved } else { &mut self.misses };
        *count = count.saturating_add(1);
        self.best = self.best.max(self.solved);
        self.study = next.filter(|_| self.misses < Run::MOST_MISSES).map(|it| it.id().to_owned());
    }

    /// Takes a better best, and the `other` run if none has been made here.
    pub(super) fn merge(&mut self, other: &Run) -> bool {
        let is_blank = |run: &Run| run.study.is_none() && (run.solved, run.misses) == (0, 0);
        let (best, takes_over) = (self.best, is_blank(self) && !is_blank(other));
        if takes_over {
            self.clone_from(other);
        }
        self.best = best.max(other.best);
        takes_over || self.best > best
    }
}
