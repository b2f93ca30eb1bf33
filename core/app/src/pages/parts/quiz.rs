//! A position in which the player looks for one good turn, which the engine judges.

use millstone_coach::{Appraisal, Evaluation, Objection, object};
use millstone_engine::Forced;
use millstone_rules::{Game, Position, Turn};
use millstone_view::{Action, Badge, Command, Ending, Glyph, Mood, PlayScreen, Status, TurnMark};

use super::{coaching::Coaching, help};
use crate::{
    services::{
        context::Context,
        controls::CommandExt,
        text::{Message, Text, say},
        thinking::Task,
    },
    table::{self, CardDetail, Headline, Role, Spotlight, Table},
};

pub struct Quiz {
    /// The position, and then any turn that is being tried.
    game: Game,
    table: Table,
    /// Any turn from the position, whose appraisal brings the best one with it.
    sample: Game,
    reference: Option<Task<Appraisal>>,
    stage: Stage,
}

enum Stage {
    Asking,
    Judging(Task<Appraisal>),
    Wrong(Appraisal),
    Right(Appraisal),
    /// The best turn is on show, or will be once it is known.
    Revealed,
}

/// What a page says around its quiz.
pub struct Setting {
    pub title: String,
    pub subtitle: String,
    pub task: String,
    /// What comes after it.
    pub onward: Command,
}

impl Quiz {
    /// At the start of `sample`, a game of one turn.
    pub fn new(sample: Game) -> Quiz {
        let game = sample.prefix(0);
        Quiz { game, table: Table::default(), sample, reference: None, stage: Stage::Asking }
    }

    pub fn position(&self) -> &Position {
        self.game.start()
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The engine's verdict on the sample turn.
    pub fn reference(&self) -> Option<&Appraisal> {
        self.reference.as_ref()?.answer()
    }

    /// The turn that was accepted or revealed.
    pub fn answer(&self) -> Option<Turn> {
        match self.stage {
            Stage::Right(_) => self.game.turns().first().copied(),
            Stage::Revealed => self.reference()?.best.turns.first().copied(),
            _ => None,
        }
    }

    /// The turn that was just refused.
    pub fn wrong_turn(&self) -> Option<Turn> {
        self.game.turns().first().copied().filter(|_| matches!(self.stage, Stage::Wrong(_)))
    }

    pub fn reveal(&mut self) {
        self.start_again();
        self.stage = Stage::Revealed;
    }

    /// Takes any action on the position. Returns `false` if the player has given up.
    pub fn act(&mut self, action: &Action, cx: &mut Context) -> bool {
        match (action, &self.stage) {
            (_, Stage::Right(_) | Stage::Revealed) => {}
            (Action::ShowSolution, _) => {
                self.reveal();
                return false;
            }
            (Action::Undo | Action::Retry, Stage::Asking | Stage::Wrong(_)) => self.start_again(),
            _ => {
                let turn = self.table.input(action, &self.game, self.role(), cx);
                if turn.is_some_and(|turn| self.game.play(turn).is_ok()) {
                    self.table.clear();
                    table::mark_turn(&self.game, cx);
                    self.stage = Stage::Judging(cx.thinking.scrutinise(&self.game));
                }
            }
        }
        true
    }

    /// Returns whether the turn that was tried is right, at the moment when that becomes known.
    pub fn advance(&mut self, cx: &mut Context) -> Option<bool> {
        self.reference.get_or_insert_with(|| cx.thinking.scrutinise(&self.sample));
        if matches!(self.stage, Stage::Revealed) && self.table.suggestion.is_none() {
            self.table.suggest(self.answer(), &self.game, cx);
        }
        let Stage::Judging(task) = &self.stage else { return None };
        if task.gave_up() {
            self.start_again();
            return None;
        }
        let appraisal = task.answer()?.clone();
        let is_right = appraisal.is_about_best();
        self.stage = if is_right { Stage::Right(appraisal) } else { Stage::Wrong(appraisal) };
        let coaching = self.coaching(&cx.text)?;
        if is_right {
            let ending = self.ending(coaching.sentence, Vec::new(), &cx.text);
            table::mark_ending(&ending, cx);
        } else {
            cx.announce(coaching.sentence);
        }
        Some(is_right)
    }

    /// With a `reason` for the turn on the board in place of the coach's own.
    pub fn screen(&self, setting: Setting, reason: Option<Coaching>, text: &Text) -> PlayScreen {
        let (game, role, solver) = (&self.game, self.role(), self.position().mover());
        let coaching = reason.or_else(|| self.coaching(text));
        let spotlight = coaching.as_ref().map_or(Spotlight::NONE, |it| it.spotlight);
        let mut board = self.table.board(game, role, spotlight, text);
        coaching.iter().for_each(|coaching| coaching.draw_reply(&mut board));
        let sentence = coaching.map(|it| it.sentence);
        let card =
            |side, name| table::side_card(game, side, say!(text, name), CardDetail::Side, text);
        let (headline, prompts) = match self.stage {
            Stage::Asking => (Headline::TaskOfPlayer, self.table.prompts(game, role, text)),
            Stage::Wrong(_) => (
                Headline::Said(say!(text, Message::QuizWrong)),
                vec![text.command(Message::TryAgain, Glyph::Restart, Action::Retry).primary()],
            ),
            _ => (Headline::Said(say!(text, Message::QuizJudging)), Vec::new()),
        };
        let is_open = !matches!(self.stage, Stage::Right(_) | Stage::Revealed);
        let (coaching, ending) = match (self.answer(), sentence) {
            (Some(_), Some(detail)) => {
                (Vec::new(), Some(self.ending(detail, vec![setting.onward.primary()], text)))
            }
            (_, sentence) => (vec![sentence.unwrap_or(setting.task)], None),
        };
        PlayScreen {
            list: None,
            objection: matches!(self.stage, Stage::Wrong(_)).then_some(TurnMark::Mistake),
            title: setting.title,
            subtitle: setting.subtitle,
            board,
            far: card(!solver, Message::NameOpponent),
            near: card(solver, Message::NameYou),
            status: Status {
                thinking: matches!(self.stage, Stage::Judging(_) | Stage::Revealed)
                    && ending.is_none(),
                ..self.table.status(game, headline, text)
            },
            badges: vec![Badge { glyph: Glyph::Analysis, text: say!(text, Message::QuizUnproved) }],
            coaching,
            prompts,
            tools: vec![
                text.command(Message::ShowSolution, Glyph::Hint, Action::ShowSolution)
                    .enabled(is_open),
                text.command(Message::QuizSkip, Glyph::Last, Action::Next)
                    .enabled(ending.is_none()),
            ],
            menu: help::commands(text),
            curtain: None,
            ending,
        }
    }

    fn role(&self) -> Role {
        if matches!(self.stage, Stage::Asking) { Role::ToPlay } else { Role::Watching }
    }

    fn start_again(&mut self) {
        self.game.truncate(0);
        self.table.clear();
        self.stage = Stage::Asking;
    }

    /// Why the turn on the board is wrong, or why it is right.
    fn coaching(&self, text: &Text) -> Option<Coaching> {
        let (before, voice) = (self.position(), text.voice(self.game.rules()));
        let line = match &self.stage {
            Stage::Wrong(appraisal) => {
                let objection = object(before, self.game.turns()[0], appraisal);
                let objection = objection.filter(|it| matches!(it, Objection::Flawed(_)));
                let coaching = objection.map(|it| Coaching::on_objection(it, appraisal, voice));
                // Nothing may single out the point that the player is looking for.
                let answer = appraisal.best.turns.first()?.arrivals();
                let keeps_the_secret = |it: &Coaching| {
                    it.spotlight.points() != answer
                        && it.reply.is_none_or(|reply| reply.arrivals() != answer)
                };
                let plain = || Coaching::new(say!(voice, Message::ObjectionPlain), Spotlight::NONE);
                return Some(coaching.filter(keeps_the_secret).unwrap_or_else(plain));
            }
            Stage::Right(appraisal) => &appraisal.best,
            _ => &self.reference()?.best,
        };
        let answer = self.answer()?;
        let forced = match line.evaluation {
            Evaluation::Forced { winner, turns }
                if winner == before.mover() && line.turns[0] == answer =>
            {
                Some(Forced::Win(turns))
            }
            _ => None,
        };
        Some(Coaching::reason(before, answer, forced, voice))
    }

    fn ending(&self, detail: String, commands: Vec<Command>, text: &Text) -> Ending {
        let (mood, id) = match self.stage {
            Stage::Right(_) => (Mood::Won, Message::QuizRight),
            _ => (Mood::Even, Message::QuizRevealed),
        };
        Ending { mood, title: say!(text, id), detail, stars: None, commands }
    }
}
