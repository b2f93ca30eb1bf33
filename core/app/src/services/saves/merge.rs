//! Adding what a backup has to the saves.

use super::{
    Saves,
    backup::Backup,
    chore::Import,
    document::File,
    moves::{Move, Origin},
};
use crate::services::stored::{Entry, Kind, Manuscript, Match, Slot, Worksheet};

/// What a backup had that the saves lacked.
#[derive(Clone, Copy, Default)]
pub struct Gains {
    /// Matches and pasted records.
    pub new_games: usize,
    /// Games that were here in an earlier state.
    pub updated_games: usize,
    /// Unfinished matches that went to the history, since another is under way here.
    pub displaced_matches: usize,
    /// Analyses that are new, or were here in an earlier state.
    pub analyses: usize,
    pub better_results: usize,
    pub attempts: usize,
    pub has_other_settings: bool,
    pub has_more_training: bool,
}

struct Merger<'a> {
    saves: &'a mut Saves,
    /// As in [`Import`].
    unfinished: Vec<(i64, Entry)>,
    gains: Gains,
}

impl Saves {
    /// Takes the backup's settings, and whatever adds to the player's results and games.
    pub(super) fn merge(&mut self, Import { backup, unfinished }: Import) -> Gains {
        let Backup { preferences, server, progress, attempts, training, .. } = backup;
        let gains_a_server = self.online.server.is_none() && server.is_some();
        self.online.server = self.online.server.take().or(server);
        let gains = Gains {
            has_other_settings: self.preferences.adopt(preferences) || gains_a_server,
            attempts: self.attempts.merge(attempts, |study| !self.progress.of(study).is_solved()),
            better_results: self.progress.merge(progress),
            has_more_training: training.is_some_and(|theirs| self.training.merge(theirs)),
            ..Gains::default()
        };
        self.save_progress();
        if gains.has_more_training {
            self.save_training();
        }
        self.save_attempts();
        self.save_preferences();
        self.save_online();

        let mut merger = Merger { saves: self, unfinished, gains };
        for theirs in backup.history {
            match theirs {
                Entry::Match(theirs) => merger.take_match(*theirs, None),
                Entry::Manuscript(theirs) => merger.take_manuscript(*theirs, false),
            }
        }
        for theirs in backup.matches {
            let slot = Slot::Game(theirs.setup.game());
            merger.take_match(theirs, Some(slot));
        }
        backup.tryout.into_iter().for_each(|theirs| merger.take_match(theirs, Some(Slot::Tryout)));
        backup.analysis.into_iter().for_each(|theirs| merger.take_manuscript(theirs, true));
        merger.gains
    }
}

impl Merger<'_> {
    /// Puts `theirs` in place of an earlier state of itself, or in the slot that it `had` unless a
    /// match that was begun here would have to give way, or else in the history.
    fn take_match(&mut self, theirs: Match, had: Option<Slot>) {
        let earlier = self.earlier_state(&theirs.clone().into());
        let saves = &mut *self.saves;
        let is_shut = |slot: &Slot| saves.open_match != Some(*slot);
        let is_continued =
            |slot: &Slot| saves.matches.get(slot).is_some_and(|ours| theirs.continues(ours));
        let is_free = |slot: &Slot| !saves.matches.get(slot).is_some_and(Match::has_begun);
        let continued = Slot::ALL.into_iter().filter(is_shut).find(is_continued);
        let slot = continued.or(had.filter(is_shut).filter(is_free));
        match (slot, earlier) {
            (Some(slot), _) if !theirs.can_be_continued() => {
                saves.matches.insert(slot, theirs);
                saves.archive_match(slot);
            }
            (Some(slot), Some(id)) if continued.is_none() => saves.revive_match(id, slot, &theirs),
            (Some(slot), _) => _ = saves.save_match(slot, &theirs),
            (None, _) if had.is_some() && !theirs.has_begun() => return,
            (None, _) => {
                self.gains.displaced_matches += usize::from(had.is_some());
                saves.arriving.push_back(Move::archive(theirs, Origin::Backup(earlier)));
            }
        }
        if continued.is_some() || earlier.is_some() {
            self.gains.updated_games += 1;
        } else {
            self.gains.new_games += 1;
        }
    }

    /// The same for a record or an analysis, which `was_on_the_board` or in the history.
    fn take_manuscript(&mut self, theirs: Manuscript, was_on_the_board: bool) {
        match theirs.kind {
            Kind::Record(_) => self.gains.new_games += 1,
            Kind::Analysis => self.gains.analyses += 1,
        }
        let goes_on_the_board = !self.saves.is_in_use
            && match self.saves.analysis.as_ref().filter(|ours| !ours.is_blank()) {
                Some(ours) => theirs.continues(ours.written()),
                None => was_on_the_board,
            };
        let entry = Entry::from(theirs.clone());
        let earlier = self.earlier_state(&entry);
        if goes_on_the_board && let Ok(sheet) = Worksheet::try_from(theirs) {
            if earlier.is_some() {
                self.saves.make(Move::revive(entry, earlier, File::Analysis));
            }
            self.saves.save_analysis(sheet);
        } else {
            self.saves.arriving.push_back(Move::archive(entry, Origin::Backup(earlier)));
        }
    }

    fn earlier_state(&self, theirs: &Entry) -> Option<i64> {
        self.unfinished.iter().find(|(_, ours)| theirs.continues(ours)).map(|&(id, _)| id)
    }
}
