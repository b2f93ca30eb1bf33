//! The mistakes and missed studies that come back, after a day, a week and a month.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::exercise::Exercise;

/// The days that a card waits at each stage. A new mistake does not wait, and a miss goes to stage 1.
const WAITS: [i64; 4] = [0, 1, 7, 30];
/// No change of time zone sets the date back by more days than this.
const TIME_ZONES: i64 = 2;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Deck(Vec<Card>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    /// By its id.
    Study(String),
    Mistake(Exercise),
}

#[derive(Clone, Serialize, Deserialize)]
struct Card {
    subject: Subject,
    stage: usize,
    seen: NaiveDate,
    /// Whether it has been opened since it came due.
    is_begun: bool,
}

impl Card {
    /// One that was seen in the future is due too: a wrong clock must not put it out of reach.
    fn is_due(&self, today: NaiveDate) -> bool {
        let (waited, wait) = ((today - self.seen).num_days(), WAITS.get(self.stage));
        self.stage == 0 || waited < -TIME_ZONES || wait.is_none_or(|&wait| waited >= wait)
    }
}

impl Deck {
    pub fn due(&self, today: NaiveDate) -> impl Iterator<Item = &Subject> {
        self.0.iter().filter(move |card| card.is_due(today)).map(|card| &card.subject)
    }

    pub fn has(&self, subject: &Subject) -> bool {
        self.0.iter().any(|card| card.subject == *subject)
    }

    /// Makes `subject` due now, unless it has a card.
    pub fn add(&mut self, subject: Subject, today: NaiveDate) {
        if !self.has(&subject) {
            self.0.push(Card { subject, stage: 0, seen: today, is_begun: false });
        }
    }

    /// Whether `subject` is due and is now opened for the first time since.
    pub fn begin(&mut self, subject: &Subject, today: NaiveDate) -> bool {
        let card = self.card(subject).filter(|card| card.is_due(today));
        card.is_some_and(|card| !std::mem::replace(&mut card.is_begun, true))
    }

    /// Has `subject` come back tomorrow.
    pub fn miss(&mut self, subject: Subject, today: NaiveDate) {
        self.remove(&subject);
        self.0.push(Card { subject, stage: 1, seen: today, is_begun: false });
    }

    /// Has `subject` wait longer if it was due, or for ever after the longest wait.
    pub fn pass(&mut self, subject: &Subject, today: NaiveDate) {
        if let Some(card) = self.card(subject).filter(|card| card.is_due(today)) {
            (card.stage, card.seen, card.is_begun) = (card.stage.saturating_add(1), today, false);
            self.0.retain(|card| card.stage < WAITS.len() || card.subject != *subject);
        }
    }

    pub fn remove(&mut self, subject: &Subject) {
        self.0.retain(|card| card.subject != *subject);
    }

    /// Takes the cards that are missing here, or were seen later there.
    pub(super) fn merge(&mut self, other: Deck) -> bool {
        let mut gains = false;
        for theirs in other.0 {
            match self.card(&theirs.subject) {
                Some(ours) if (ours.seen, ours.stage) >= (theirs.seen, theirs.stage) => continue,
                Some(ours) => *ours = theirs,
                None => self.0.push(theirs),
            }
            gains = true;
        }
        gains
    }

    fn card(&mut self, subject: &Subject) -> Option<&mut Card> {
        self.0.iter_mut().find(|card| card.subject == *subject)
    }
}
