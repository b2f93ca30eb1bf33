//! Which page gets an action, unless the stack takes it itself.

use millstone_view::{Action, Choice, Place};

use super::Stack;
use crate::{
    app::keys,
    pages::{Next, Route},
};

impl Stack {
    pub(super) fn route(&mut self, action: Action) {
        match action {
            Action::Poll
            | Action::SetLanguages { .. }
            | Action::FoundNearby { .. }
            | Action::LocalNetworkAllowed { .. } => {}
            Action::Background | Action::Foreground => self.tell_top(action),
            #[cfg(debug_assertions)]
            Action::OpenLink { link } | Action::PreviewInvite { link }
                if link == "millstone://fault" =>
            {
                self.go(Next::Push(Route::Faulty));
            }
            Action::OpenLink { link } => {
                self.go(Next::Push(Route::Lobby { code: link }));
                self.offer_to_top(Action::JoinRoom);
            }
            Action::PreviewInvite { link } => self.go(Next::Push(Route::Invitation { link })),
            Action::HostRoom => self.host_room(),
            Action::ContinueRoom => self.return_to_room(),
            Action::FileOpened { .. } | Action::FileNotOpened if self.top().opens_files() => {
                self.tell_top(action);
            }
            // The system may have ended the app while the player was choosing the file.
            Action::FileOpened { .. } | Action::FileNotOpened | Action::FileNotSaved => {
                self.go(Next::Push(Route::Backup));
                // The backup may have a later state of what is open, which Continue then resumes.
                while let Action::FileOpened { .. } = action
                    && let Some(index) = self.pages.iter().position(|page| page.owns_a_save())
                {
                    self.close(index);
                }
                self.tell_top(action);
            }
            Action::DismissNotice if self.mishap.is_some() => self.mishap = None,
            Action::DismissNotice if self.warning().is_some() => self.cx.saves.troubles.dismiss(),
            Action::DismissNotice => self.cx.line.is_calling = false,
            Action::Key { ref stroke } => match keys::shortcut(stroke, self.asked.is_some()) {
                Some(meaning) => self.route(meaning),
                None => self.offer_to_top(action),
            },
            Action::Back if self.asked.is_some() => self.asked = None,
            Action::Back if self.pages.len() == 1 => {
                self.tell_top(Action::ShowPlace { place: Place::Play });
            }
            Action::Back => self.go(Next::Back),
            Action::Confirm => {
                if let Some(confirmed) = self.asked.take() {
                    self.tell_top(confirmed);
                }
            }
            _ => self.offer_to_top(action),
        }
    }

    /// Where in the stack the player's room is on show.
    pub(super) fn room(&self) -> Option<usize> {
        self.pages.iter().position(|page| page.is_the_room())
    }

    fn host_room(&mut self) {
        let seat = self.cx.saves.seats.held.as_ref();
        if seat.is_some_and(|seat| seat.is_host && seat.room.outcome.is_none()) {
            return self.return_to_room();
        }
        self.go(Next::Push(Route::Lobby { code: String::new() }));
        self.tell_top(Action::Choose { choice: Choice::Nearby { on: true } });
        self.offer_to_top(Action::CreateRoom);
    }

    fn return_to_room(&mut self) {
        match self.room() {
            Some(room) => (room + 1..self.pages.len()).for_each(|_| self.go(Next::Back)),
            None => self.go(Next::Push(Route::Room)),
        }
    }

    /// Nothing reaches a page through its dialog, and an action with a dialog opens that first.
    fn offer_to_top(&mut self, action: Action) {
        if self.asked.is_some() {
            return;
        }
        if action == Action::OpenPreferences {
            self.go(Next::Push(Route::Preferences));
        } else if self.top().dialog(&action, &self.cx).is_some() {
            self.asked = Some(action);
        } else {
            self.tell_top(action);
        }
    }
}
