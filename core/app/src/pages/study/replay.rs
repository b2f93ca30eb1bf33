//! Plays a solution or a refutation on the board, and lets it be paused and stepped both ways.

use std::time::Duration;

use millstone_rules::Game;
use millstone_view::{Action, Keystroke};

use crate::{
    services::{
        context::Context,
        thinking::{StudyLine, Task},
    },
    table,
};

pub struct Replay {
    source: Source,
    /// How many turns led to the study.
    opening: usize,
    /// How many of the turns after those are on the board, once the line is known.
    shown: Option<usize>,
    pace: Pace,
}

enum Source {
    /// The player's own win.
    Won(StudyLine),
    Solution(Task<StudyLine>),
    Refutation(Task<StudyLine>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    Paused,
    /// The next step comes at this time, which is set at the next advance.
    Playing(Option<Duration>),
}

impl Replay {
    /// It lingers on the win, and then goes back to show the idea.
    pub fn of_win(game: Game, opening: usize) -> Replay {
        let shown = Some(game.turns().len() - opening);
        Replay { shown, ..Replay::new(Source::Won(StudyLine { game, mistake: None }), opening) }
    }

    pub fn of_solution(line: Task<StudyLine>, opening: usize) -> Replay {
        Replay::new(Source::Solution(line), opening)
    }

    pub fn of_refutation(line: Task<StudyLine>, opening: usize) -> Replay {
        Replay::new(Source::Refutation(line), opening)
    }

    fn new(source: Source, opening: usize) -> Replay {
        Replay { source, opening, shown: None, pace: Pace::Playing(None) }
    }

    pub fn is_refutation(&self) -> bool {
        matches!(self.source, Source::Refutation(_))
    }

    pub fn line(&self) -> Option<&StudyLine> {
        match &self.source {
            Source::Won(line) => Some(line),
            Source::Solution(task) | Source::Refutation(task) => task.answer(),
        }
    }

    pub fn has_failed(&self) -> bool {
        matches!(&self.source, Source::Solution(task) | Source::Refutation(task) if task.gave_up())
    }

    pub fn shown(&self) -> usize {
        self.shown.unwrap_or(0)
    }

    pub fn length(&self) -> usize {
        self.line().map_or(0, |line| line.game.turns().len() - self.opening)
    }

    /// The game as far as it is on the board.
    pub fn game(&self) -> Option<Game> {
        Some(self.line()?.game.prefix(self.opening + self.shown?))
    }

    pub fn is_playing(&self) -> bool {
        self.pace != Pace::Paused
    }

    /// Whether a solution stands at its start, where its idea is drawn.
    pub fn shows_the_idea(&self) -> bool {
        !self.is_refutation() && self.shown == Some(0) && !self.is_playing()
    }

    /// Whether the player's win is on the board, and they have yet to look back.
    pub fn lingers(&self) -> bool {
        matches!(self.source, Source::Won(_)) && self.is_playing() && self.shown() == self.length()
    }

    /// Says whether it has dealt with `action`.
    pub fn takes(&mut self, action: &Action, cx: &mut Context) -> bool {
        let (shown, length) = (self.shown(), self.length());
        let (wanted, pace) = match *action {
            Action::ShowTurn { turns } => (turns.try_into().unwrap_or(0), Pace::Paused),
            Action::Key { stroke: Keystroke::Left } => (shown.saturating_sub(1), Pace::Paused),
            Action::Key { stroke: Keystroke::Right } => (shown + 1, Pace::Paused),
            Action::Key { stroke: Keystroke::Home } => (0, Pace::Paused),
            Action::Key { stroke: Keystroke::End } => (length, Pace::Paused),
            Action::Pause => (shown, Pace::Paused),
            Action::Resume => (if shown < length { shown + 1 } else { 0 }, Pace::Playing(None)),
            _ => return false,
        };
        if self.shown.is_some() {
            self.pace = pace;
            self.show(wanted.min(length), cx);
        }
        true
    }

    pub fn advance(&mut self, cx: &mut Context) {
        let Some(line) = self.line() else { return };
        let start = line.mistake.map_or(0, |mistake| mistake + 1 - self.opening);
        self.shown.get_or_insert(start);
        while let Pace::Playing(due) = &mut self.pace {
            let due = *due.get_or_insert(cx.now + 2 * cx.pace);
            if cx.now < due {
                return cx.schedule.hold_back_until(due);
            }
            let is_at_end = self.shown() == self.length();
            self.pace = if is_at_end { Pace::Paused } else { Pace::Playing(None) };
            match (is_at_end, self.is_refutation()) {
                (false, _) => self.show(self.shown() + 1, cx),
                (true, false) => self.shown = Some(0),
                (true, true) => {}
            }
        }
    }

    fn show(&mut self, turns: usize, cx: &mut Context) {
        if self.shown.replace(turns) != Some(turns) && turns > 0 {
            self.game().iter().for_each(|game| table::mark_turn(game, cx));
        }
    }
}
