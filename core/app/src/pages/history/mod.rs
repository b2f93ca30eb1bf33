//! Earlier matches, pasted records and analyses, a page at a time.

mod filters;
mod row;

use millstone_view::{Action, DialogView, Glyph, HistoryScreen, Screen};
use row::{row, summary};

use crate::{
    pages::{
        page::Page,
        parts::{match_words::MatchWords, replacing::ask_before_resuming},
        route::{Bookmark, Next, Route},
    },
    services::{
        context::Context,
        controls::CommandExt,
        saves::{Filter, Listing},
        stored::{Entry, Kind, Match, Slot, Worksheet},
        text::{Message, args, say},
    },
};

#[derive(Default)]
pub struct HistoryPage {
    /// It stays until the next one has been read.
    listing: Option<Listing>,
    is_reading: bool,
    skip: usize,
    filter: Filter,
    was_in_sight: bool,
}

impl HistoryPage {
    fn entry(&self, wanted: i64) -> Option<&Entry> {
        let entries = &self.listing.as_ref()?.entries;
        entries.iter().find_map(|(id, entry)| (*id == wanted).then_some(entry))
    }

    fn open(&mut self, id: i64, cx: &mut Context) -> Option<Route> {
        let route =
            match self.entry(id)? {
                Entry::Match(state) => Some(state.review(&cx.text)),
                Entry::Manuscript(manuscript) => Worksheet::try_from((**manuscript).clone())
                    .ok()
                    .map(|sheet| match manuscript.kind {
                        Kind::Record(_) => {
                            Route::Review { record: sheet.record.into(), side: None }
                        }
                        Kind::Analysis => Route::Analysis(Some(sheet.into())),
                    }),
            };
        if route.is_none() {
            cx.saves.check_in_history(id);
            self.read(cx);
        }
        route
    }

    fn resumable(&self, id: i64) -> Option<&Match> {
        self.entry(id)?.as_match().filter(|state| state.can_be_continued())
    }

    fn read(&mut self, cx: &mut Context) {
        cx.saves.list_history(self.skip, self.filter);
        self.is_reading = true;
    }
}

impl Page for HistoryPage {
    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::ReviewFinished { id } => {
                return self.open(id, cx).map_or(Next::Stay, Next::Push);
            }
            Action::ResumeFinished { id } => {
                if let Some(state) = self.resumable(id) {
                    let game = state.setup.game();
                    cx.saves.revive_match(id, Slot::Game(game), state);
                    // This listing, which still has it, must not be seen again.
                    return Next::Replace(Route::UnfinishedMatch(game));
                }
            }
            Action::DeleteFinished { id } if self.entry(id).is_some() && !self.is_reading => {
                cx.saves.delete_from_history(id);
                self.read(cx);
            }
            Action::ShowHistoryFrom { skip } => {
                self.skip = skip.try_into().unwrap_or(0);
                self.read(cx);
            }
            Action::FilterHistory { game, company } => {
                (self.skip, self.filter) = (0, Filter { game, company });
                self.read(cx);
            }
            Action::Cancel => return Next::Back,
            _ => {}
        }
        Next::Stay
    }

    fn advance(&mut self, in_sight: bool, cx: &mut Context) {
        // A game may have ended on a page above this one.
        if in_sight && !self.was_in_sight {
            self.read(cx);
        }
        self.was_in_sight = in_sight;
        if self.is_reading && !cx.saves.is_busy() {
            (self.listing, self.is_reading) = (cx.saves.listing.take(), false);
        }
    }

    fn dialog(&self, action: &Action, cx: &Context) -> Option<DialogView> {
        let id = match *action {
            Action::ResumeFinished { id } => {
                return ask_before_resuming(self.resumable(id)?.setup.game(), cx);
            }
            Action::DeleteFinished { id } => id,
            _ => return None,
        };
        let entry = self.entry(id)?;
        let ask = match entry {
            Entry::Manuscript(it) if it.kind == Kind::Analysis => Message::AskDeleteAnalysis,
            _ => Message::AskDelete,
        };
        let mut question = cx.text.passage(ask, args!());
        question.paragraphs.push(summary(entry, &cx.text));
        Some(cx.text.question(
            question,
            cx.text.command(Message::Delete, Glyph::Delete, Action::Confirm).destructive(),
        ))
    }

    fn bookmark(&self, _cx: &Context) -> Bookmark {
        let Filter { game, company } = self.filter;
        Route::History.then([
            Action::FilterHistory { game, company },
            Action::ShowHistoryFrom { skip: self.skip as i32 },
        ])
    }

    fn view(&self, cx: &Context) -> Screen {
        let text = &cx.text;
        let mut history = HistoryScreen {
            title: say!(text, Message::History),
            empty: None,
            rows: Vec::new(),
            paging: Vec::new(),
            filters: Vec::new(),
        };
        if let Some(Listing { ref entries, paging }) = self.listing {
            history.rows = entries.iter().map(|(id, entry)| row(*id, entry, text)).collect();
            let is_filtered = self.filter != Filter::default();
            history.empty =
                (entries.is_empty() && !is_filtered).then(|| say!(text, Message::HistoryEmpty));
            if is_filtered || entries.len() > 1 || self.skip > 0 {
                history.filters = filters::fields(self.filter, entries.is_empty(), text);
            }
            let labels = [Message::HistoryNewer, Message::HistoryOlder];
            history.paging = paging.commands(labels, |skip| Action::ShowHistoryFrom { skip }, text);
        }
        Screen::History { history }
    }
}
