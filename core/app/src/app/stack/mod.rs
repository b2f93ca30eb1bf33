//! The stack of pages, and one dispatch through it.

mod bookmarks;
mod dressing;
mod frame;
mod routing;

use std::mem;

use millstone_view::{Action, Frame, Moment, Screen};

use super::Mishap;
use crate::{
    pages::{self, Lookout, Next, Page, Route, Sifter},
    services::{context::Context, stored::Display, text::Language},
};

pub struct Stack {
    /// Never empty: home lies at the bottom.
    pages: Vec<Box<dyn Page>>,
    /// How the pages that are out of reach last looked, from the bottom up.
    buried: Vec<Screen>,
    /// The settings with which they were drawn.
    buried_display: Display,
    /// The action that opened the dialog. Confirming carries it out.
    asked: Option<Action>,
    /// Still set as a dispatch begins, it means that the one before panicked.
    is_dispatching: bool,
    /// What the player has yet to dismiss, before any trouble with the saves.
    pub mishap: Option<Mishap>,
    lookout: Lookout,
    sifter: Sifter,
    cx: Context,
}

impl Stack {
    pub fn new(cx: Context) -> Stack {
        Stack {
            pages: vec![pages::home()],
            buried: Vec::new(),
            buried_display: Display::default(),
            asked: None,
            is_dispatching: false,
            mishap: None,
            lookout: Lookout::default(),
            sifter: Sifter::default(),
            cx,
        }
    }

    pub fn dispatch(&mut self, action: Action, now: Moment) -> Frame {
        self.follow_the_system(&action);
        self.frame_after(now, |stack| stack.route(action))
    }

    pub fn flush(&mut self) {
        self.cx.hosting.flush();
        self.cx.saves.flush();
    }

    fn frame_after(&mut self, now: Moment, change: impl FnOnce(&mut Stack)) -> Frame {
        if mem::replace(&mut self.is_dispatching, true) {
            self.recover();
        }
        self.cx.begin_dispatch(now);
        self.follow_the_settings();
        // A flag that fell before the action came must be seen first.
        self.advance();
        change(self);
        self.follow_the_settings();
        self.advance();
        self.cx.end_dispatch();
        let frame = self.frame();
        self.is_dispatching = false;
        frame
    }

    /// Goes home without a word to the pages, which may be in any state and so must save nothing.
    fn recover(&mut self) {
        self.pages.truncate(1);
        (self.asked, self.mishap) = (None, Some(Mishap::Fault));
        (self.lookout, self.sifter) = Default::default();
        self.cx.cues.clear();
        self.cx.saves.close_match();
    }

    /// Before any page runs, so that no panic can lose what the system says only once.
    fn follow_the_system(&mut self, action: &Action) {
        match action {
            Action::Background => self.cx.in_foreground = false,
            Action::Foreground => self.cx.in_foreground = true,
            Action::SetLanguages { languages } => {
                self.cx.system_language = Language::negotiate(languages);
            }
            Action::FoundNearby { records } => self.cx.neighbourhood.note_found(records),
            Action::LocalNetworkAllowed { allowed } => {
                self.cx.neighbourhood.is_forbidden = !allowed;
            }
            _ => {}
        }
    }

    fn advance(&mut self) {
        let top = self.pages.len() - 1;
        self.cx.saves.is_in_use = self.pages.iter().any(|page| page.owns_a_save());
        self.cx.schedule.clear();
        self.cx.neighbourhood.clear_wants();
        self.cx.hosting.follow(&mut self.cx.saves, self.cx.in_foreground);
        for (index, page) in self.pages.iter_mut().enumerate() {
            page.advance(index == top && self.cx.in_foreground, &mut self.cx);
        }
        self.lookout.advance(self.room().is_some(), &mut self.cx);
        let is_playing = self.cx.saves.is_in_use || self.room().is_some();
        self.sifter.advance(self.cx.in_foreground && !is_playing, &mut self.cx);
        // A page may have given up a hosted room just now.
        self.cx.hosting.follow(&mut self.cx.saves, self.cx.in_foreground);
        // A question can lapse, as Resign does when time runs out behind it.
        self.asked.take_if(|action| self.pages[top].dialog(action, &self.cx).is_none());
    }

    fn tell_top(&mut self, action: Action) {
        let top = self.pages.len() - 1;
        let next = self.pages[top].act(action, &mut self.cx);
        self.go(next);
    }

    fn go(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Back => self.close(self.pages.len() - 1),
            Next::Replace(route) => {
                self.go(Next::Back);
                self.go(Next::Push(route));
            }
            Next::Push(route) => _ = self.push(route),
            Next::TellBeneath(action) => {
                if let [.., beneath, _] = &mut self.pages[..] {
                    beneath.act(action, &mut self.cx);
                }
            }
        }
    }

    /// Does nothing if `route` leads nowhere.
    fn push(&mut self, route: Route) -> Option<()> {
        let mut page = pages::open(route, &self.cx)?;
        // One page of each kind bounds the stack, and gives each save a single writer.
        if let Some(twin) = self.pages.iter().position(|open| open.is_like(&*page)) {
            self.close(twin);
        }
        page.enter(&mut self.cx);
        self.pages.push(page);
        self.asked = None;
        Some(())
    }

    fn close(&mut self, index: usize) {
        if index > 0 {
            self.buried.truncate(index);
            self.pages.remove(index).leave(&mut self.cx);
            self.asked = None;
        }
    }

    fn top(&self) -> &dyn Page {
        &*self.pages[self.pages.len() - 1]
    }
}
