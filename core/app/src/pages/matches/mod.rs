//! A game against the computer, or between two players on one device.

mod dialogs;
mod draw_offer;
mod ending;
mod reply;
mod scrutiny;
mod view;

use std::time::Duration;

use millstone_engine::Analysis;
use millstone_rules::{Draw, Outcome, Turn, Victory};
use millstone_view::{Action, DialogView, Screen};

use self::{draw_offer::DrawOffer, reply::Reply, scrutiny::Scrutiny};
use crate::{
    pages::{
        page::Page,
        parts::{export::export, look_back::LookBack, match_words::MatchWords},
        route::{Bookmark, Next, Route},
    },
    services::{
        context::Context,
        saves::Receipt,
        stored::{Match, Opponent, Slot},
        text::{Message, say},
        thinking::Task,
    },
    table::{self, Role, Table},
};

/// A running clock is saved this often, so that killing the app wins back little time.
const CLOCK_SAVE_INTERVAL: Duration = Duration::from_secs(5);

pub struct MatchPage {
    slot: Slot,
    state: Match,
    table: Table,
    look_back: LookBack,
    paused: bool,
    receipt: Option<Receipt>,
    /// The engine's view of the player's position, for a hint or for the coach.
    advice: Option<Task<Analysis>>,
    wants_hint: bool,
    draw_offer: DrawOffer,
    scrutiny: Scrutiny,
    reply: Option<Reply>,
    saved_at: Duration,
    is_fresh: bool,
}

impl MatchPage {
    /// A new match, which sends the one before it in its slot to the history.
    pub fn fresh(slot: Slot, state: Match) -> MatchPage {
        MatchPage { is_fresh: true, paused: false, ..MatchPage::resumed(slot, state) }
    }

    /// The unfinished match in `slot`, if there is one.
    pub fn saved(slot: Slot, cx: &Context) -> Option<MatchPage> {
        Some(MatchPage::resumed(slot, cx.saves.unfinished(slot)?.clone()))
    }

    /// One with a clock waits until the player is ready.
    fn resumed(slot: Slot, state: Match) -> MatchPage {
        MatchPage {
            paused: state.clocks().is_some() && state.outcome().is_none(),
            slot,
            state,
            table: Table::default(),
            look_back: LookBack::default(),
            receipt: None,
            advice: None,
            wants_hint: false,
            draw_offer: DrawOffer::None,
            scrutiny: Scrutiny::Unasked,
            reply: None,
            saved_at: Duration::ZERO,
            is_fresh: false,
        }
    }

    fn is_on(&self) -> bool {
        self.state.outcome().is_none()
    }

    fn role(&self) -> Role {
        match (self.is_on() && !self.paused, self.state.is_computers_turn()) {
            (false, _) => Role::Watching,
            (true, true) if self.state.clocks().is_some() => Role::Queueing,
            (true, true) => Role::Waiting,
            (true, false) => Role::ToPlay,
        }
    }

    fn awaits_the_computer(&self) -> bool {
        matches!(self.role(), Role::Waiting | Role::Queueing)
    }

    fn can_undo(&self) -> bool {
        self.table.has_draft() || self.state.has_begun()
    }

    fn play(&mut self, turn: Turn, cx: &mut Context) {
        if self.state.play(turn, cx.now).is_ok() {
            table::mark_turn(self.state.game(), cx);
            self.changed(cx);
        }
    }

    fn conclude(&mut self, verdict: Outcome, cx: &mut Context) {
        if self.is_on() {
            self.state.conclude(verdict);
            self.paused = false;
            self.changed(cx);
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        if !self.table.drop_draft() && self.state.has_begun() {
            self.state.undo();
            self.paused = false;
            cx.announce(say!(cx.text, Message::Undone));
            self.changed(cx);
        }
    }

    /// Drops all that belonged to the earlier state, searches included, and saves the new one.
    fn changed(&mut self, cx: &mut Context) {
        self.table.clear();
        self.look_back.end();
        (self.reply, self.advice, self.wants_hint) = (None, None, false);
        (self.scrutiny, self.draw_offer) = (Scrutiny::Unasked, DrawOffer::None);
        self.stop_and_save(cx);
        if let Some(ending) = self.ending(&cx.text) {
            table::mark_ending(&ending, cx);
        }
    }

    /// The clock starts again at the next advance, if it should.
    fn stop_and_save(&mut self, cx: &mut Context) {
        self.state.run_clock(false, cx.now);
        self.receipt = Some(cx.saves.save_match(self.slot, &self.state));
        self.saved_at = cx.now;
    }

    fn mind_the_clock(&mut self, in_sight: bool, cx: &mut Context) {
        if let Some(late) = self.state.clocks().and_then(|clocks| clocks.flagged(cx.now)) {
            self.conclude(Outcome::Win(!late, Victory::Time), cx);
        }
        self.state.run_clock(in_sight && self.role() != Role::Watching, cx.now);
        if let Some(clocks) = self.state.clocks().filter(|clocks| clocks.running().is_some()) {
            table::wake_for_tick(clocks, cx);
            if cx.now >= self.saved_at + CLOCK_SAVE_INTERVAL {
                cx.saves.save_match(self.slot, &self.state);
                self.saved_at = cx.now;
            }
        }
    }

    fn is_coached(&self) -> bool {
        self.state.setup.opponent == Opponent::Practice
    }

    fn await_reply(&mut self, cx: &mut Context) {
        // A turn that was taken over from a review is not the player's to take back.
        let is_judged = self.is_coached() && self.state.has_begun();
        if is_judged && !self.scrutiny.advance(self.state.game(), cx) {
            return;
        }
        let reply = self.reply.get_or_insert_with(|| Reply::ask(&self.state, cx));
        if let Some(turn) = reply.advance(&self.state, cx) {
            let ahead = self.table.ahead();
            self.play(turn, cx);
            if self.role() == Role::ToPlay
                && let Some(queued) = self.table.catch_up(ahead, self.state.game(), cx)
            {
                self.play(queued, cx);
            }
        }
    }

    fn await_advice(&mut self, cx: &mut Context) {
        let game = self.state.game();
        let advice = self.advice.get_or_insert_with(|| cx.thinking.hint(game));
        if self.wants_hint && !advice.is_pending() {
            self.wants_hint = false;
            self.table.suggest(advice.answer().map(|analysis| analysis.best), game, cx);
            if self.table.suggestion.is_some() && !self.state.is_aided {
                self.state.is_aided = true;
                cx.saves.save_match(self.slot, &self.state);
            }
        }
    }
}

impl Page for MatchPage {
    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        if !self.paused && self.look_back.takes(&action, self.state.game(), cx) {
            return Next::Stay;
        }
        let role = self.role();
        match action {
            Action::Undo => self.undo(cx),
            Action::Next
            | Action::Cancel
            | Action::Tap { .. }
            | Action::Release { point: Some(_) }
                if self.scrutiny.objects() && !self.paused =>
            {
                self.scrutiny = Scrutiny::Passed;
                self.table.clear();
            }
            Action::Next => self.reply.iter_mut().for_each(|reply| reply.hurry(&self.state, cx)),
            Action::Hint => {
                self.advice.take_if(|advice| advice.gave_up());
                self.wants_hint = role == Role::ToPlay;
            }
            Action::Resume | Action::Cancel if self.paused => self.paused = false,
            Action::Pause | Action::Background => {
                // Nobody should come back to a clock that is already running.
                let pauses = action == Action::Pause || self.state.clocks().is_some();
                self.paused |= pauses && self.is_on();
                if self.paused {
                    self.look_back.end();
                }
                self.stop_and_save(cx);
            }
            Action::Resign => {
                self.conclude(Outcome::Win(!self.resigner(), Victory::Resignation), cx);
            }
            Action::OfferDraw if self.state.setup.opponent == Opponent::Friend => {
                self.conclude(Outcome::Draw(Draw::Agreement), cx);
            }
            Action::OfferDraw if role == Role::ToPlay => self.offer_the_computer_a_draw(cx),
            Action::Rematch | Action::LevelUp => return self.play_another(&action, cx),
            Action::OpenSetup { game } => return Next::Push(Route::Setup(game)),
            Action::Restart if self.is_on() => {
                (self.state, self.paused) = (self.state.restarted(cx.today), false);
                self.changed(cx);
            }
            Action::Restart => {
                let again = self.state.restarted(cx.today).into();
                return Next::Replace(match self.slot {
                    Slot::Game(_) => Route::NewMatch(again),
                    Slot::Tryout => Route::Tryout(again),
                });
            }
            // Nobody chose a tryout's set-up, so it is not one to repeat.
            Action::NewMatch if self.slot == Slot::Tryout => {
                return Next::Replace(Route::Setup(self.state.setup.game()));
            }
            Action::NewMatch => {
                let another = Match::new(self.state.setup, cx.draw_seed(), cx.today);
                return Next::Replace(Route::NewMatch(another.into()));
            }
            Action::Review if !self.is_on() => return Next::Push(self.state.review(&cx.text)),
            Action::CopyRecord | Action::ShareRecord => {
                export(&action, &self.state.record(&cx.text), cx);
            }
            _ => {
                if let Some(turn) = self.table.input(&action, self.state.game(), role, cx) {
                    self.play(turn, cx);
                }
            }
        }
        Next::Stay
    }

    fn advance(&mut self, in_sight: bool, cx: &mut Context) {
        self.mind_the_clock(in_sight, cx);
        if in_sight && self.awaits_the_computer() {
            self.await_reply(cx);
            // After a queued turn the computer is to play again.
            if self.awaits_the_computer() && self.reply.is_none() {
                self.await_reply(cx);
            }
            self.mind_the_clock(in_sight, cx);
        } else {
            self.reply = None;
        }
        if in_sight && self.role() == Role::ToPlay && (self.is_coached() || self.wants_hint) {
            self.await_advice(cx);
        }
        self.await_answer_to_draw(cx);
    }

    fn keeps_awake(&self) -> bool {
        self.state.clocks().is_some_and(|clocks| clocks.running().is_some())
    }

    fn owns_a_save(&self) -> bool {
        true
    }

    fn enter(&mut self, cx: &mut Context) {
        if self.is_fresh {
            cx.saves.archive_match(self.slot);
            // Only now has the match before this one been counted.
            let matcher = cx.saves.training.matchers[self.state.setup.game()];
            self.state.setup.strength = self.state.setup.strength.and(Some(matcher.strength()));
        }
        cx.saves.open_match(self.slot);
        self.stop_and_save(cx);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.stop_and_save(cx);
        cx.saves.close_match();
    }

    fn dialog(&self, action: &Action, cx: &Context) -> Option<DialogView> {
        self.dialog_for(action, cx)
    }

    fn bookmark(&self, cx: &Context) -> Bookmark {
        if self.is_on() {
            let route = match self.slot {
                Slot::Game(game) => Route::UnfinishedMatch(game),
                Slot::Tryout => Route::UnfinishedTryout,
            };
            route.then(self.paused.then_some(Action::Pause).or(self.look_back.action()))
        } else {
            // It goes to the history as this page leaves.
            self.state.review(&cx.text).bookmark()
        }
    }

    fn view(&self, cx: &Context) -> Screen {
        Screen::Play { play: self.screen(cx) }
    }
}
