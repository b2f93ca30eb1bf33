//! A few guided turns on the real board, for a first-time player.

mod steps;

use millstone_rules::{Game, Points, Position, Side, Turn};
use millstone_view::{
    Action, Badge, DialogView, Ending, GameKind, Glyph, Mood, Passage, PlayScreen, Screen, Status,
};
use steps::{Goal, Step};

use crate::{
    pages::{
        page::Page,
        parts::help,
        route::{Bookmark, Next, Route},
    },
    services::{
        context::Context,
        controls::{CommandExt, command},
        stored::standard_rules,
        text::{Message, Text, args, say},
    },
    table::{self, CardDetail, Headline, Refusal, Role, Spotlight, Table},
};

pub struct LessonPage {
    kind: GameKind,
    index: usize,
    game: Game,
    table: Table,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Trying,
    /// The player made a legal turn, but not the one asked for.
    Strayed,
    Done,
}

impl LessonPage {
    pub fn new(kind: GameKind) -> LessonPage {
        LessonPage::at(kind, 0)
    }

    fn at(kind: GameKind, index: usize) -> LessonPage {
        let position = Position::read(standard_rules(kind), steps::of(kind)[index].position);
        let game = Game::from(position.expect("each step starts from a position"));
        LessonPage { kind, index, game, table: Table::default(), stage: Stage::Trying }
    }

    fn step(&self) -> &'static Step {
        &steps::of(self.kind)[self.index]
    }

    fn is_last(&self) -> bool {
        self.index + 1 == steps::of(self.kind).len()
    }

    fn role(&self) -> Role {
        if self.stage == Stage::Done { Role::Watching } else { Role::ToPlay }
    }

    /// The step's title, its task, and what it showed.
    fn words(&self, text: &Text) -> [String; 3] {
        let Passage { heading, paragraphs, .. } = text.passage(self.step().id, args!());
        let mut words = heading.into_iter().chain(paragraphs);
        std::array::from_fn(|_| words.next().unwrap_or_default())
    }

    fn judge(&mut self, turn: Option<Turn>, cx: &mut Context) {
        let step_of = |turn: Turn| self.game.rules().board().write_turn(turn.with_capture(None));
        match (&self.step().goal, turn) {
            (Goal::Play(wanted), Some(turn))
                if step_of(turn) == *wanted && self.game.play(turn).is_ok() =>
            {
                self.table.clear();
                table::mark_turn(&self.game, cx);
            }
            (Goal::BeRefused(rule), None)
                if self.table.refusal() == Some(Refusal::Illegal(*rule)) => {}
            (_, Some(_)) => {
                self.table.clear();
                self.stage = Stage::Strayed;
                return cx.announce(say!(cx.text, Message::LessonStrayed));
            }
            (_, None) => return,
        }
        self.stage = Stage::Done;
        let [_, _, shown] = self.words(&cx.text);
        cx.announce(shown);
    }

    fn ending(&self, text: &Text) -> Ending {
        let ([title, _, detail], voice) = (self.words(text), text.voice(self.game.rules()));
        let commands = if self.is_last() {
            let strategy = Action::OpenStrategy { game: self.kind };
            let play = command(say!(voice, Message::PlayGame), Glyph::Play, Action::Next);
            vec![text.command(Message::Strategy, Glyph::Learn, strategy).primary(), play]
        } else {
            vec![text.command(Message::LessonNext, Glyph::Next, Action::Next).primary()]
        };
        Ending { mood: Mood::Won, title, detail, stars: None, commands }
    }
}

impl Page for LessonPage {
    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Next if !self.is_last() => {
                *self = LessonPage::at(self.kind, self.index + 1);
                let [_, task, _] = self.words(&cx.text);
                cx.announce(task);
            }
            Action::Next | Action::OpenSetup { .. } | Action::OpenStrategy { .. } => {
                cx.saves.preferences.introduced[self.kind] = true;
                cx.saves.save_preferences();
                return Next::Replace(match action {
                    Action::OpenStrategy { .. } => Route::Strategy(self.kind),
                    _ => Route::Setup(self.kind),
                });
            }
            Action::Undo | Action::Retry => *self = LessonPage::at(self.kind, self.index),
            _ if self.stage != Stage::Done => {
                let turn = self.table.input(&action, &self.game, self.role(), cx);
                self.judge(turn, cx);
            }
            _ => {}
        }
        Next::Stay
    }

    fn dialog(&self, action: &Action, cx: &Context) -> Option<DialogView> {
        help::dialog(action, &self.game, None, &cx.text)
    }

    fn bookmark(&self, _cx: &Context) -> Bookmark {
        Route::Lesson(self.kind).then(vec![Action::Next; self.index])
    }

    fn view(&self, cx: &Context) -> Screen {
        let (text, game, role) = (&cx.text, &self.game, self.role());
        let (voice, is_done, [title, task, _]) =
            (text.voice(game.rules()), self.stage == Stage::Done, self.words(text));
        let points = self.step().spotlit.split(' ').map(|name| game.rules().board().point(name));
        let spotlit = if is_done { Points::NONE } else { points.collect() };
        let card =
            |side, name| table::side_card(game, side, say!(text, name), CardDetail::Side, text);
        let headline = if is_done {
            Headline::Said(say!(text, Message::TurnOfPlayer))
        } else {
            Headline::TaskOfPlayer
        };
        let status = self.table.status(game, headline, text);
        let strayed = (self.stage == Stage::Strayed && !self.table.has_draft())
            .then(|| say!(text, Message::LessonStrayed));
        let progress = say!(
            text,
            Message::LessonStep,
            number = self.index + 1,
            total = steps::of(self.kind).len()
        );
        // A refused stone stays picked up, so that the ban on it can still be seen.
        let marks = if self.table.has_draft() { Role::ToPlay } else { role };
        let play = PlayScreen {
            list: None,
            objection: None,
            title: say!(voice, Message::LearnGame),
            subtitle: title,
            board: self.table.board(game, marks, Spotlight::on(spotlit), text),
            far: card(Side::Black, Message::NameOpponent),
            near: card(Side::White, Message::NameYou),
            status: Status { warning: status.warning.or(strayed), ..status },
            badges: vec![Badge { glyph: Glyph::Learn, text: progress }],
            coaching: if is_done { Vec::new() } else { vec![task] },
            prompts: self.table.prompts(game, role, text),
            tools: vec![
                text.command(Message::LessonAgain, Glyph::Restart, Action::Retry).enabled(is_done),
                text.command(
                    Message::LessonSkip,
                    Glyph::Last,
                    Action::OpenSetup { game: self.kind },
                ),
            ],
            menu: help::commands(text),
            curtain: None,
            ending: is_done.then(|| self.ending(text)),
        };
        Screen::Play { play }
    }
}
