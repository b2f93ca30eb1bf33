//! Stepping through a game while the engine goes over it. Nothing here changes the game: a turn
//! made on its board starts a side line on the analysis board.

mod analyst;
mod comments;
mod side_line;
mod summary;
mod view;

use std::ops::Range;

use analyst::Analyst;
use millstone_coach::Appraisal;
use millstone_record::{Stated, Transcript};
use millstone_rules::{Side, Turn};
use millstone_view::{Action, DialogView, Screen};

use crate::{
    pages::{
        page::Page,
        parts::{
            explorer::{Explorer, Input, Ponderer},
            export::export,
            help,
            tryout::try_out,
            turn_list::show_turn,
        },
        route::{Bookmark, Next, Route},
    },
    services::context::Context,
    table::rules_side,
};

/// How many turns are graphed and analysed at once. Only a record made to be long has more.
const CHAPTER: usize = 400;

pub struct ReviewPage {
    record: Transcript,
    result: Option<Stated>,
    /// The side that the player had, if any.
    side: Option<Side>,
    explorer: Explorer,
    analyst: Analyst,
    /// For the record's own side lines, which the analyst leaves out.
    ponderer: Ponderer,
}

impl ReviewPage {
    pub fn new(record: Transcript, side: Option<Side>) -> ReviewPage {
        ReviewPage {
            explorer: Explorer::new(record.tree(), 0),
            result: record.result(),
            record,
            side,
            analyst: Analyst::default(),
            ponderer: Ponderer::default(),
        }
    }

    /// The index of the shown turn, if it is one of the game's.
    fn index(&self) -> Option<usize> {
        let turns = self.explorer.game().turns().len();
        turns.checked_sub(1).filter(|_| self.explorer.is_on_main_line())
    }

    fn appraisal(&self) -> Option<&Appraisal> {
        self.analyst.of(self.index()?)
    }

    /// The best turn in place of the shown one, unless that was it.
    fn better(&self) -> Option<Turn> {
        let best = *self.appraisal()?.best.turns.first()?;
        (Some(&best) != self.explorer.game().turns().last()).then_some(best)
    }

    /// The indices of the graphed turns.
    fn chapter(&self) -> Range<usize> {
        let all = self.record.game.turns().len();
        let start = self.explorer.game().turns().len().min(all).saturating_sub(1);
        let start = start / CHAPTER * CHAPTER;
        start..all.min(start + CHAPTER)
    }

    /// Starts practice `back` turns before the shown position.
    fn play_on(&self, back: usize, side: Option<Side>, cx: &mut Context) -> Next {
        let shown = self.explorer.game();
        let Some(turns) = shown.turns().len().checked_sub(back) else { return Next::Stay };
        let side = side.unwrap_or(shown.positions()[turns].mover());
        try_out(shown.prefix(turns), side, cx)
    }

    fn explore(&mut self, action: &Action, cx: &mut Context) -> Next {
        match self.explorer.input(action, cx) {
            Some(Input::Turn(turn)) => return self.take_turn(turn, cx),
            Some(Input::Stepped) => self.ponderer = Ponderer::default(),
            None => {}
        }
        Next::Stay
    }
}

impl Page for ReviewPage {
    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::PlayFromHere => return self.play_on(0, self.side, cx),
            Action::PlayFromHereAs { side } => return self.play_on(0, Some(rules_side(side)), cx),
            Action::Retry => return self.play_on(1, self.side, cx),
            Action::LearnFromMistakes => return Next::Push(Route::Exercises(self.exercises())),
            Action::Analyse => return self.analyse(self.explorer.game(), &[], cx),
            Action::ShowBestLine | Action::PlayHint => return self.analyse_best_line(cx),
            _ if self.is_aimed_at_better(&action) => return self.analyse_best_line(cx),
            Action::NextMistake => {
                if let Some(index) = self.next_mistake() {
                    return self.explore(&show_turn(index + 1), cx);
                }
            }
            Action::CopyRecord | Action::ShareRecord => export(&action, &self.record, cx),
            Action::Cancel if !self.explorer.table.has_draft() => return Next::Back,
            _ => return self.explore(&action, cx),
        }
        Next::Stay
    }

    fn advance(&mut self, in_sight: bool, cx: &mut Context) {
        let (explorer, wanted) = (&self.explorer, if in_sight { self.chapter() } else { 0..0 });
        let ponders = in_sight && !explorer.is_on_main_line() && explorer.ending().is_none();
        // The worker takes one job at a time, and the shown position comes first.
        let shown = self.index().unwrap_or(0);
        self.analyst.advance(&self.record.game, if ponders { 0..0 } else { wanted }, shown, cx);
        self.ponderer.advance(ponders.then(|| explorer.game()), 1, cx);
        self.explorer.table.suggestion = self.better().filter(|_| !explorer.table.has_draft());
    }

    fn dialog(&self, action: &Action, cx: &Context) -> Option<DialogView> {
        help::dialog(action, self.explorer.game(), None, &cx.text)
    }

    fn bookmark(&self, _cx: &Context) -> Bookmark {
        Route::Review { record: self.record.clone().into(), side: self.side }
            .then([self.explorer.action_showing(self.explorer.place())])
    }

    fn view(&self, cx: &Context) -> Screen {
        Screen::Review { review: self.screen(&cx.text) }
    }
}
