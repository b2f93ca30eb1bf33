//! The stack as a browser's history holds it.

use millstone_view::{Action, Frame, Moment, Place};

use super::Stack;
use crate::pages::{Bookmark, Next, Route};

impl Stack {
    pub fn bookmarks(&self) -> Vec<String> {
        let above = self.pages[1..].iter().map(|page| page.bookmark(&self.cx));
        let written = |bookmark| serde_json::to_string(&bookmark).unwrap_or_default();
        self.home_bookmark().into_iter().chain(above).map(written).collect()
    }

    pub fn revisit(&mut self, bookmarks: &[String], now: Moment) -> Frame {
        let read = |text: &String| serde_json::from_str::<Bookmark>(text).ok();
        self.frame_after(now, |stack| {
            let home =
                bookmarks.first().and_then(read).filter(|it| matches!(it.route, Route::Home));
            let above = &bookmarks[usize::from(home.is_some())..];
            let first_place = vec![Action::ShowPlace { place: Place::Play }];
            for action in home.map_or(first_place, |home| home.actions) {
                stack.pages[0].act(action, &mut stack.cx);
            }
            stack.buried.clear();
            while stack.pages.len() > above.len() + 1 {
                stack.go(Next::Back);
            }
            let mut ahead = above.iter().skip(stack.pages.len() - 1);
            _ = ahead.try_for_each(|text| stack.reopen(read(text)?));
        })
    }

    /// Any place but the first is a step from which Back returns.
    pub(super) fn home_bookmark(&self) -> Option<Bookmark> {
        Some(self.pages[0].bookmark(&self.cx)).filter(|home| !home.actions.is_empty())
    }

    fn reopen(&mut self, Bookmark { route, actions }: Bookmark) -> Option<()> {
        self.push(route)?;
        let cues = self.cx.cues.len();
        actions.into_iter().for_each(|action| self.tell_top(action));
        // The player has heard all this before.
        self.cx.cues.truncate(cues);
        Some(())
    }
}
