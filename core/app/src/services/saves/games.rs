//! A game's way through the saves: from its slot or its seat into the history, and back.

use chrono::NaiveDate;
use millstone_record::Transcript;

use super::{
    Receipt, Saves,
    chore::Chore,
    document::{Document, File},
    history::Filter,
    moves::{Move, Origin},
};
use crate::services::stored::{Manuscript, Match, Seat, Slot};

/// An unfinished tryout is worth a row of the history after this many turns of the player's own.
const TURNS_OF_A_REAL_TRY: usize = 5;

impl Saves {
    /// The match in `slot` that Continue resumes.
    pub fn unfinished(&self, slot: Slot) -> Option<&Match> {
        self.matches.get(&slot).filter(|state| state.outcome().is_none())
    }

    pub fn save_match(&mut self, slot: Slot, state: &Match) -> Receipt {
        self.matches.insert(slot, state.clone());
        self.write(Document::Match(slot, Box::new(state.clone())))
    }

    /// A match keeps its place while it is open, even once it is over: Undo can still revive it.
    pub fn open_match(&mut self, slot: Slot) {
        self.open_match = Some(slot);
    }

    pub fn close_match(&mut self) {
        self.open_match = None;
        for slot in Slot::ALL {
            if let Some(state) = self.matches.get(&slot).filter(|it| it.outcome().is_some()) {
                self.learn_from(&state.clone());
                self.archive_match(slot);
            }
        }
    }

    /// Empties `slot`. Its match moves to the history, unless too little happened in it.
    pub fn archive_match(&mut self, slot: Slot) {
        let is_worth_keeping = |state: &Match| match (slot, state.outcome()) {
            (Slot::Tryout, None) => state.turns_by_people() >= TURNS_OF_A_REAL_TRY,
            _ => state.has_begun(),
        };
        if let Some(state) = self.matches.remove(&slot).filter(is_worth_keeping) {
            self.make(Move::archive(state, Origin::File(File::Match(slot))));
        }
    }

    /// Puts `state` in `slot`, in place of the match there, which is archived, and of its own
    /// earlier state under `id` in the history.
    pub fn revive_match(&mut self, id: i64, slot: Slot, state: &Match) {
        self.archive_match(slot);
        self.make(Move::revive(state.clone(), Some(id), File::Match(slot)));
        self.save_match(slot, state);
    }

    /// Puts the game at `seat` in the history, unless nothing happened in it. It is never there twice.
    pub fn archive_room(&mut self, seat: &Seat, today: NaiveDate) {
        if let Some(state) = seat.as_match(today).filter(|_| !seat.room.turns.is_empty()) {
            self.learn_from(&state);
            self.make(Move::archive(state, Origin::Room));
        }
    }

    /// Drops the seat that is held. A finished game went to the history as it ended.
    pub fn forget_seat(&mut self, today: NaiveDate) {
        if let Some(seat) = self.seats.held.take() {
            if seat.room.outcome.is_none() {
                self.archive_room(&seat, today);
            }
            self.save_seats();
        }
    }

    /// Puts a pasted game at the top of the history, once however often it is read.
    pub fn keep_record(&mut self, record: Transcript, today: NaiveDate) {
        self.make(Move::archive(Manuscript::pasted(&record, today), Origin::Pasted));
    }

    /// Has [`Saves::listing`] filled with the page that starts `skip` entries from the newest.
    pub fn list_history(&mut self, skip: usize, filter: Filter) {
        self.listing = None;
        self.start(Chore::List { skip, filter });
    }

    /// Has [`Saves::results`] filled.
    pub fn count_results(&mut self) {
        self.results = None;
        self.start(Chore::Count);
    }

    pub fn delete_from_history(&mut self, id: i64) {
        self.start(Chore::Delete { id });
    }

    /// Has an entry set aside if it is damaged in its text, which a listing does not read.
    pub fn check_in_history(&mut self, id: i64) {
        self.start(Chore::Check { id });
    }

    fn learn_from(&mut self, state: &Match) {
        if self.training.note_game(state) {
            self.save_training();
        }
    }
}
