//! What the pages show together.

use std::mem;

use millstone_view::{Action, ColourScheme, Frame, Glyph, Notice, Screen};

use super::{
    Stack,
    dressing::{dress, dress_dialog},
};
use crate::{
    pages::{Lookout, Page},
    services::{
        controls::CommandExt,
        text::{Message, Text, say},
    },
};

/// The top page, and the one that a back swipe shows beneath it.
const PAGES_IN_REACH: usize = 2;

impl Stack {
    /// A page is drawn once as it goes out of reach, and not again until it comes back.
    fn screens(&mut self) -> Vec<Screen> {
        let (buried, in_reach) =
            self.pages.split_at(self.pages.len().saturating_sub(PAGES_IN_REACH));
        self.buried.truncate(buried.len());
        let view = |page: &dyn Page| dress(page.view(&self.cx), &self.cx.saves.preferences.display);
        self.buried.extend(buried[self.buried.len()..].iter().map(|page| view(&**page)));
        self.buried.iter().cloned().chain(in_reach.iter().map(|page| view(&**page))).collect()
    }

    /// The settings, a backup and the system can each change how everything looks and reads.
    pub(super) fn follow_the_settings(&mut self) {
        let (text, display) =
            (Text::at_hand(self.cx.language()), &self.cx.saves.preferences.display);
        if text.language() != self.cx.text.language() || *display != self.buried_display {
            (self.cx.text, self.buried_display) = (text, display.clone());
            self.buried.clear();
        }
    }

    pub(super) fn frame(&mut self) -> Frame {
        let (screens, cues) = (self.screens(), mem::take(&mut self.cx.cues));
        let beacon = self.cx.hosting.beacon(&self.cx.saves);
        let local_network =
            self.cx.neighbourhood.orders(beacon).filter(|_| self.cx.hosting.is_possible());
        let (cx, text) = (&self.cx, &self.cx.text);
        let can_go_back =
            self.pages.len() > 1 || self.asked.is_some() || self.home_bookmark().is_some();
        let display = &cx.saves.preferences.display;
        let dialog = self.asked.as_ref().and_then(|action| self.top().dialog(action, cx));
        let keep_awake =
            self.lookout.keeps_awake() || self.pages.iter().any(|page| page.keeps_awake());
        Frame {
            screens,
            dialog: dialog.map(|dialog| dress_dialog(dialog, display)),
            notice: self.notice(),
            back: text.command(Message::Back, Glyph::Back, Action::Back).enabled(can_go_back),
            menu_label: say!(text, Message::Menu),
            full_screen: cx.saves.preferences.full_screen,
            busy: cx.is_busy(),
            cues,
            keep_awake: cx.in_foreground && keep_awake,
            local_network,
            dark: match display.scheme {
                ColourScheme::System => None,
                ColourScheme::Light => Some(false),
                ColourScheme::Dark => Some(true),
            },
            language: cx.language().tag().to_owned(),
        }
    }

    /// What has gone wrong, or else any news from the player's room.
    fn notice(&self) -> Option<Notice> {
        let (text, warning) = (&self.cx.text, self.warning());
        let is_news = warning.is_none();
        let open =
            || text.command(Message::OpenRoom, Glyph::Online, Action::ContinueRoom).primary();
        Some(Notice {
            text: warning.or_else(|| Lookout::news(&self.cx))?,
            open: is_news.then(open),
            dismiss: text.command(Message::Dismiss, Glyph::Close, Action::DismissNotice),
        })
    }

    pub(super) fn warning(&self) -> Option<String> {
        let mishap = self.mishap.map(|mishap| say!(self.cx.text, mishap.message()));
        mishap.or_else(|| self.cx.saves.troubles.notice(&self.cx.text))
    }
}
