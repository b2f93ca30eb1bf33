//! The solving of one study.

mod hints;
mod replay;
mod replay_view;
mod series;
mod view;

use millstone_engine::Proof;
use millstone_rules::{Game, Side, Turn};
use millstone_studies::{Pack, Study, Theme};
use millstone_view::{Action, DialogView, Glyph, Mood, Screen};

use self::{
    hints::{Extent, Hint},
    replay::Replay,
    series::Series,
};
use crate::{
    pages::{
        page::Page,
        parts::{help, paced_turn::PacedTurn},
        route::{Bookmark, Next, Route},
    },
    services::{
        context::Context,
        controls::CommandExt,
        saves::Receipt,
        stored::{Grade, Worksheet},
        text::{Message, args, say},
        thinking::{Task, Terms},
    },
    table::{self, Role, Table},
};

/// One attempt at a study. It is judged by the prover, never against a stored solution.
pub struct StudyPage {
    study: &'static Study,
    series: Series,
    /// The game that led to the study, then the attempt.
    game: Game,
    /// How many turns led to the study.
    opening: usize,
    table: Table,
    end: Option<End>,
    /// Only the first verdict on an attempt counts towards training.
    is_graded: bool,
    /// The player's rating and its change, if this attempt moved it.
    rating: Option<(i32, i32)>,
    hint: Hint,
    /// The turn whose stone alone is shown.
    nudge: Option<Turn>,
    replay: Option<Replay>,
    receipt: Option<Receipt>,
    /// Whether White can still force the win in time.
    outlook: Option<Task<Proof>>,
    defence: Option<PacedTurn>,
}

/// After this there is nothing to resume.
#[derive(Clone, Copy)]
enum End {
    Solved { stars: u8, hints: usize },
    GivenUp,
}

impl StudyPage {
    /// Resumes the attempt that was left unfinished, if there is one.
    pub fn new(study: &'static Study, theme: Option<Theme>, cx: &Context) -> StudyPage {
        let mut game = study.game();
        let opening = game.turns().len();
        let played = cx.saves.attempts.of(study).map_or("", |attempt| &attempt.turns);
        if played.split_whitespace().try_for_each(|turn| game.play_text(turn)).is_err() {
            game.truncate(opening);
        }
        StudyPage {
            study,
            series: Series::of(study, theme, cx),
            game,
            opening,
            table: Table::default(),
            end: None,
            is_graded: false,
            rating: None,
            hint: Hint::Unasked,
            nudge: None,
            replay: None,
            receipt: None,
            outlook: None,
            defence: None,
        }
    }

    fn has_begun(&self) -> bool {
        self.game.turns().len() > self.opening
    }

    fn turns_left(&self) -> u32 {
        self.terms().turns_left(&self.game)
    }

    fn is_over(&self) -> bool {
        self.turns_left() == 0 || self.game.outcome().is_some()
    }

    fn outlook(&self) -> Option<&Proof> {
        self.outlook.as_ref()?.answer()
    }

    /// Whether the attempt has failed, or is proved to be bound to.
    fn is_lost(&self) -> bool {
        self.end.is_none() && (self.is_over() || self.outlook() == Some(&Proof::NoWin))
    }

    /// Whether the turns so far are proved to keep the win.
    fn is_on_course(&self) -> bool {
        matches!(self.outlook(), Some(Proof::Win { .. }))
    }

    fn role(&self) -> Role {
        match self.game.position().mover() {
            _ if self.is_over() || self.end.is_some() || self.replay.is_some() => Role::Watching,
            Side::White => Role::ToPlay,
            Side::Black => Role::Waiting,
        }
    }

    fn can_undo(&self) -> bool {
        self.table.has_draft() || (self.has_begun() && self.end.is_none())
    }

    /// A run has no hints, until its study is missed anyway.
    fn next_hint(&self, cx: &Context) -> Option<Extent> {
        let standing = cx.saves.progress.of(self.study);
        let is_allowed =
            self.role() == Role::ToPlay && (self.series != Series::Run || self.is_graded);
        Extent::of_next(self.study, standing, &self.line(), self.nudge.is_some())
            .filter(|_| is_allowed)
    }

    fn terms(&self) -> Terms {
        Terms { opening: self.opening, budget: self.study.budget() }
    }

    /// The attempt's turns in notation.
    fn line(&self) -> String {
        self.game.written_turns().skip(self.opening).collect::<Vec<_>>().join(" ")
    }

    /// The turns of `game` from the study's position, as a game of their own.
    fn excerpt(&self, game: &Game) -> Game {
        let mut excerpt = Game::from(game.positions()[self.opening]);
        _ = game.turns()[self.opening..].iter().try_for_each(|&turn| excerpt.play(turn));
        excerpt
    }

    fn grade(&mut self, grade: Grade, cx: &mut Context) {
        if !self.is_graded {
            (self.is_graded, self.rating) = (true, self.series.grade(self.study, grade, cx));
        }
    }

    fn play(&mut self, turn: Turn, cx: &mut Context) {
        if self.game.play(turn).is_err() {
            return;
        }
        table::mark_turn(&self.game, cx);
        if self.game.outcome().and_then(|outcome| outcome.winner()) == Some(Side::White) {
            let hints = cx.saves.progress.of(self.study).hints_used();
            self.grade(if hints == 0 { Grade::Solved } else { Grade::Helped }, cx);
            let stars = cx.saves.progress.of_mut(self.study).note_solve();
            self.end = Some(End::Solved { stars, hints });
        }
        self.changed(cx);
    }

    fn undo(&mut self, cx: &mut Context) {
        if !self.table.drop_draft() && self.can_undo() {
            if !self.is_on_course() {
                self.grade(Grade::Missed, cx);
            }
            let whole_rounds = (self.game.turns().len() - self.opening - 1) / 2;
            self.game.truncate(self.opening + 2 * whole_rounds);
            cx.saves.progress.of_mut(self.study).note_undo();
            cx.announce(say!(cx.text, Message::Undone));
            self.changed(cx);
        }
    }

    fn is_touched(&self, cx: &Context) -> bool {
        self.has_begun() || cx.saves.progress.of(self.study).hints_used() > 0
    }

    fn retry(&mut self, cx: &mut Context) {
        // Going over a solved study again starts with a clean sheet.
        if self.end.take().is_none() {
            if self.is_touched(cx) {
                self.grade(Grade::Missed, cx);
            }
            cx.saves.progress.of_mut(self.study).note_retry();
        }
        self.game.truncate(self.opening);
        self.changed(cx);
    }

    fn show_solution(&mut self, cx: &mut Context) {
        self.grade(Grade::Missed, cx);
        cx.saves.progress.of_mut(self.study).note_solution_seen();
        self.end = Some(End::GivenUp);
        self.changed(cx);
    }

    /// Leaves a missed attempt behind, so that it is not offered again as unfinished.
    fn move_on(&mut self, cx: &mut Context) -> Next {
        if self.end.is_none() {
            cx.saves.progress.of_mut(self.study).note_retry();
            cx.saves.save_progress();
            self.end = Some(End::GivenUp);
        }
        self.series.after(self.study, cx)
    }

    /// Drops all that belonged to the earlier position, and saves the new one.
    fn changed(&mut self, cx: &mut Context) {
        self.table.clear();
        (self.outlook, self.defence, self.nudge, self.hint) = (None, None, None, Hint::Unasked);
        self.replay = self.end.map(|end| match end {
            End::Solved { .. } => Replay::of_win(self.game.clone(), self.opening),
            End::GivenUp => {
                Replay::of_solution(cx.thinking.solve(&self.game, self.terms()), self.opening)
            }
        });
        // Progress goes first: a crash between the two writes must not lose a solve.
        let progress = cx.saves.save_progress();
        let attempt = self.save_attempt(self.end.is_none(), cx);
        self.receipt = Some(if self.end.is_some() { progress } else { attempt });
        if let Some(ending) = self.ending(cx).filter(|it| it.mood != Mood::Even) {
            table::mark_ending(&ending, cx);
        }
    }

    fn save_attempt(&self, is_worth_keeping: bool, cx: &mut Context) -> Receipt {
        cx.saves.attempts.set(self.study, is_worth_keeping.then(|| self.line()));
        cx.saves.save_attempts()
    }

    fn await_defence(&mut self, cx: &mut Context) {
        let (game, within) = (&self.game, self.turns_left());
        let defence = self.defence.get_or_insert_with(|| PacedTurn {
            task: cx.thinking.defend(game, within),
            not_before: cx.now + cx.pace,
        });
        if let Some(turn) = defence.advance(game, cx) {
            self.play(turn, cx);
        }
    }

    fn await_outlook(&mut self, cx: &mut Context) {
        let (game, within, line) = (&self.game, self.turns_left(), self.line());
        let outlook = self.outlook.get_or_insert_with(|| cx.thinking.prove(game, within));
        if outlook.is_pending() {
            return;
        }
        let proof = outlook.answer().unwrap_or(&Proof::Unknown);
        match self.hint.advance(proof, self.study, &line, cx) {
            Some((turn, Extent::Whole)) => self.table.suggest(Some(turn), game, cx),
            Some((turn, Extent::Nudge)) => {
                self.table.drop_draft();
                self.nudge = Some(turn);
                self.nudge_words(&cx.text).into_iter().for_each(|words| cx.announce(words));
            }
            None => {}
        }
    }
}

impl Page for StudyPage {
    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        if self.replay.as_mut().is_some_and(|replay| replay.takes(&action, cx)) {
            return Next::Stay;
        }
        match action {
            Action::Undo => self.undo(cx),
            Action::Retry => self.retry(cx),
            Action::Hint if !self.hint.is_awaited() => {
                self.outlook.take_if(|outlook| outlook.gave_up());
                self.hint = self.next_hint(cx).map_or(Hint::Unasked, Hint::Asked);
            }
            Action::ShowSolution if self.end.is_none() => self.show_solution(cx),
            Action::ShowRefutation | Action::Cancel if self.replay.is_some() => {
                self.replay.take_if(|replay| replay.is_refutation());
            }
            Action::ShowRefutation if self.is_lost() => {
                self.table.clear();
                let line = cx.thinking.refute(&self.game, self.terms());
                self.replay = Some(Replay::of_refutation(line, self.opening));
            }
            Action::Analyse if self.ending(cx).is_some() => {
                let line = self.replay.as_ref().and_then(Replay::line);
                let game = self.excerpt(line.map_or(&self.game, |line| &line.game));
                let sheet = Worksheet::at_start_of(game, cx.today);
                return Next::Push(Route::Analysis(Some(sheet.into())));
            }
            Action::Next if self.is_graded => return self.move_on(cx),
            _ => {
                if let Some(turn) = self.table.input(&action, &self.game, self.role(), cx) {
                    self.play(turn, cx);
                }
            }
        }
        Next::Stay
    }

    fn advance(&mut self, in_sight: bool, cx: &mut Context) {
        if !in_sight {
            return;
        }
        self.replay.take_if(|replay| replay.has_failed());
        self.replay.iter_mut().for_each(|replay| replay.advance(cx));
        if self.role() == Role::Waiting {
            self.await_defence(cx);
        }
        if self.role() == Role::ToPlay {
            self.await_outlook(cx);
        }
        if self.is_lost() {
            self.grade(Grade::Missed, cx);
        }
    }

    fn owns_a_save(&self) -> bool {
        true
    }

    fn enter(&mut self, cx: &mut Context) {
        // A study that comes back starts afresh, but only once.
        if cx.saves.training.deck.begin(&series::subject(self.study), cx.today) {
            if self.is_touched(cx) {
                cx.saves.progress.of_mut(self.study).note_retry();
                cx.saves.save_progress();
            }
            self.game.truncate(self.opening);
            cx.saves.save_training();
        }
        self.receipt = Some(self.save_attempt(true, cx));
    }

    fn leave(&mut self, cx: &mut Context) {
        self.save_attempt(self.is_touched(cx) && self.end.is_none(), cx);
    }

    fn dialog(&self, action: &Action, cx: &Context) -> Option<DialogView> {
        let text = &cx.text;
        if *action == Action::Retry && self.end.is_none() {
            let yes = text.command(Message::Retry, Glyph::Restart, Action::Confirm).primary();
            let mut question = text.passage(Message::AskRetry, args!());
            if !self.is_graded && self.is_touched(cx) && self.study.pack() != Pack::Course {
                question.paragraphs.push(say!(text, Message::RetryIsAMiss));
            }
            return Some(text.question(question, yes));
        }
        help::dialog(action, &self.game, None, text)
    }

    fn bookmark(&self, cx: &Context) -> Bookmark {
        let route = match self.series {
            // Opened again, this study would no longer be the run's.
            Series::Run if self.is_graded => {
                return series::run_route(self.study, cx).bookmark();
            }
            Series::Rated(Some(theme)) => Route::StudyOn(theme, self.study),
            _ => Route::Study(self.study),
        };
        route.then(matches!(self.end, Some(End::GivenUp)).then_some(Action::ShowSolution))
    }

    fn view(&self, cx: &Context) -> Screen {
        Screen::Play { play: self.screen(cx) }
    }
}
