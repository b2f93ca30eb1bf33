//! How far the player has got with the studies.

use std::{cell::RefCell, cmp::Ordering, collections::BTreeMap};

use millstone_studies::{Pack, Study};
use serde::{Deserialize, Serialize};

const HINTS_PER_STUDY: usize = 2;

/// Results and spent hints, by study id. Ids that this release does not know are kept.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Progress {
    studies: BTreeMap<String, Standing>,
    /// Counted when first asked for after a change, and not for every frame.
    #[serde(skip)]
    tallies: RefCell<BTreeMap<Pack, Tally>>,
}

/// How much of a pack is solved.
#[derive(Clone, Copy)]
pub struct Tally {
    pub solved: usize,
    pub first_unsolved: Option<usize>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Standing {
    /// The best result; 0 until it is solved.
    stars: u8,
    /// For each hint spent, the turns that led to it, after `?` for a nudge. Seeing the same hint again is free.
    hints: Vec<String>,
    /// Whether a hint was used since the last solve. A retry does not clear it.
    hinted: bool,
    /// Whether an undo or a retry was used since the last solve.
    slipped: bool,
}

static UNTRIED: Standing = Standing { stars: 0, hints: Vec::new(), hinted: false, slipped: false };

impl Progress {
    pub fn of(&self, study: &Study) -> &Standing {
        self.studies.get(study.id()).unwrap_or(&UNTRIED)
    }

    pub fn of_mut(&mut self, study: &Study) -> &mut Standing {
        self.tallies.take();
        self.studies.entry(study.id().to_owned()).or_default()
    }

    pub fn tally(&self, pack: Pack) -> Tally {
        let count = || {
            let results = pack.studies().iter().map(|study| self.of(study).is_solved());
            let solved = results.clone().filter(|&is_solved| is_solved).count();
            Tally { solved, first_unsolved: results.clone().position(|is_solved| !is_solved) }
        };
        *self.tallies.borrow_mut().entry(pack).or_insert_with(count)
    }

    /// How many studies are solved, which takes no pack to be read.
    pub fn count_solved(&self) -> usize {
        self.studies.values().filter(|standing| standing.is_solved()).count()
    }

    /// Keeps the better of each two results, and returns for how many studies that is the `other`.
    pub fn merge(&mut self, other: Progress) -> usize {
        self.tallies.take();
        let mut raised = 0;
        for (id, theirs) in other.studies {
            let ours = self.studies.entry(id).or_default();
            match theirs.stars().cmp(&ours.stars()) {
                Ordering::Greater => (*ours, raised) = (theirs, raised + 1),
                Ordering::Equal => ours.add_help_of(&theirs),
                Ordering::Less => {}
            }
        }
        raised
    }

    /// Whether `study` is outside the course or first in it, follows a solved one, or is solved itself.
    pub fn is_unlocked(&self, study: &Study) -> bool {
        study.pack() != Pack::Course
            || self.of(study).is_solved()
            || study.previous().is_none_or(|before| self.of(before).is_solved())
    }
}

impl Standing {
    pub fn stars(&self) -> u8 {
        self.stars.min(3)
    }

    pub fn is_solved(&self) -> bool {
        self.stars > 0
    }

    pub fn hints_left(&self) -> usize {
        HINTS_PER_STUDY.saturating_sub(self.hints.len())
    }

    pub fn hints_used(&self) -> usize {
        self.hints.len()
    }

    pub fn has_paid_for(&self, line: &str) -> bool {
        self.hints.iter().any(|paid| paid == line)
    }

    /// Spends a hint on the position after `line`, unless that is paid for.
    pub fn pay_for(&mut self, line: &str) {
        if !self.has_paid_for(line) {
            self.hints.push(line.to_owned());
        }
        self.hinted = true;
    }

    /// Takes back a payment, given the standing from `before` it.
    pub fn refund(&mut self, before: &Standing) {
        *self = Standing { stars: self.stars, ..before.clone() };
    }

    pub fn note_undo(&mut self) {
        self.slipped = true;
    }

    pub fn note_retry(&mut self) {
        self.slipped = true;
        self.hints.clear();
    }

    /// The solution is the greatest of hints, and seeing it ends the attempt.
    pub fn note_solution_seen(&mut self) {
        self.hinted = true;
        self.hints.clear();
    }

    /// Records a solve, keeping the best result, and returns the stars of this one.
    pub fn note_solve(&mut self) -> u8 {
        let stars = match (self.hinted, self.slipped) {
            (true, _) => 1,
            (false, true) => 2,
            (false, false) => 3,
        };
        *self = Standing { stars: self.stars.max(stars), ..Standing::default() };
        stars
    }

    /// So that importing a backup refunds nothing.
    fn add_help_of(&mut self, other: &Standing) {
        other.hints.iter().take(HINTS_PER_STUDY).for_each(|line| self.pay_for(line));
        self.hinted |= other.hinted;
        self.slipped |= other.slipped;
    }
}
