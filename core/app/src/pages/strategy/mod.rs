//! The course in how to play well: each idea with an example, and then exercises on it.

mod ideas;

use ideas::{Idea, STEPS};
use millstone_coach::merits;
use millstone_rules::{Game, Position};
use millstone_view::{Action, DialogView, Ending, GameKind, Glyph, Screen};

use crate::{
    pages::{
        page::Page,
        parts::{
            coaching::Coaching,
            help,
            quiz::{Quiz, Setting},
        },
        route::{Bookmark, Next, Route},
    },
    services::{
        context::Context,
        controls::command,
        stored::standard_rules,
        text::{Message, args, join_facts, say},
    },
    table::Spotlight,
};

pub struct StrategyPage {
    game: GameKind,
    /// Counted through all the ideas, each of which has [`STEPS`].
    step: usize,
    quiz: Quiz,
}

impl StrategyPage {
    /// At the first idea that has yet to be worked through, or else at the start.
    pub fn new(game: GameKind, cx: &Context) -> StrategyPage {
        let learnt = cx.saves.training.ideas_learnt[game];
        StrategyPage::at(game, if learnt < ideas::of(game).len() { learnt * STEPS } else { 0 })
    }

    fn at(game: GameKind, step: usize) -> StrategyPage {
        let position = ideas::of(game)[step / STEPS].positions[step % STEPS];
        let position = Position::read(standard_rules(game), position);
        let mut sample = Game::from(position.expect("each step starts from a position"));
        sample.play(sample.legal_turns()[0]).expect("it is one of the legal turns");
        let mut page = StrategyPage { game, step, quiz: Quiz::new(sample) };
        if page.is_example() {
            page.quiz.reveal();
        }
        page
    }

    fn idea(&self) -> &'static Idea {
        &ideas::of(self.game)[self.step / STEPS]
    }

    fn is_example(&self) -> bool {
        self.step.is_multiple_of(STEPS)
    }

    fn length(&self) -> usize {
        STEPS * ideas::of(self.game).len()
    }

    fn go_on(&mut self, cx: &mut Context) -> Next {
        let (next, learnt) = (self.step + 1, &mut cx.saves.training.ideas_learnt[self.game]);
        if next / STEPS > *learnt {
            *learnt = next / STEPS;
            cx.saves.save_training();
        }
        if next == self.length() {
            return Next::Replace(Route::Setup(self.game));
        }
        *self = StrategyPage::at(self.game, next);
        Next::Stay
    }
}

impl Page for StrategyPage {
    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Next => return self.go_on(cx),
            Action::ShowTurn { turns } => {
                let step = usize::try_from(turns).unwrap_or(0).min(self.length() - 1);
                *self = StrategyPage::at(self.game, step);
            }
            _ => _ = self.quiz.act(&action, cx),
        }
        Next::Stay
    }

    fn advance(&mut self, in_sight: bool, cx: &mut Context) {
        if in_sight {
            self.quiz.advance(cx);
        }
    }

    fn dialog(&self, action: &Action, cx: &Context) -> Option<DialogView> {
        help::dialog(action, self.quiz.game(), None, &cx.text)
    }

    fn bookmark(&self, _cx: &Context) -> Bookmark {
        Route::Strategy(self.game).then([Action::ShowTurn { turns: self.step as i32 }])
    }

    fn view(&self, cx: &Context) -> Screen {
        let (text, voice) = (&cx.text, cx.text.voice(standard_rules(self.game)));
        let words = text.passage(self.idea().id, args!());
        let name = words.heading.unwrap_or_default();
        let [idea, task] = words.paragraphs.try_into().unwrap_or_default();
        let onward = match self.step + 1 {
            next if next == self.length() => Message::PlayGame,
            next if next.is_multiple_of(STEPS) => Message::StrategyNextIdea,
            _ if self.is_example() => Message::StrategyTryIt,
            _ => Message::ExerciseNext,
        };
        let step = say!(text, Message::LessonStep, number = self.step + 1, total = self.length());
        let setting = Setting {
            title: name.clone(),
            subtitle: join_facts(&[&say!(text, Message::Strategy), &step]),
            task,
            onward: command(say!(voice, onward), Glyph::Next, Action::Next),
        };
        let taught = |turn| {
            let mut merits = merits(self.quiz.position(), turn).into_iter();
            merits.find(|&(merit, _)| merit == self.idea().merit)
        };
        let reason = match self.quiz.wrong_turn().and_then(taught) {
            Some(_) => Some(Coaching::new(say!(text, Message::StrategyNearly), Spotlight::NONE)),
            None => self
                .quiz
                .answer()
                .and_then(taught)
                .map(|(merit, points)| Coaching::on_merit(merit, points, voice)),
        };
        let mut play = self.quiz.screen(setting, reason, text);
        if self.is_example() {
            play.ending = play.ending.map(|it| Ending { title: name, detail: idea, ..it });
        }
        Screen::Play { play }
    }
}
