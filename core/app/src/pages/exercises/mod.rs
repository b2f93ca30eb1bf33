//! The player's own mistakes, one after another, each to be put right.

mod sifter;

use millstone_view::{Action, DialogView, Glyph, Screen};
pub use sifter::Sifter;

use crate::{
    pages::{
        page::Page,
        parts::{
            coaching::Coaching,
            help,
            quiz::{Quiz, Setting},
            training,
        },
        route::{Bookmark, Next, Route},
    },
    services::{
        context::Context,
        stored::{Exercise, Subject},
        text::{Message, join_facts, say},
    },
    table::Spotlight,
};

pub struct ExercisesPage {
    /// Never empty.
    exercises: Vec<Exercise>,
    index: usize,
    quiz: Quiz,
    /// Whether the first answer to this one has been noted. Later ones do not count.
    is_graded: bool,
}

impl ExercisesPage {
    pub fn new(exercises: Vec<Exercise>) -> Option<ExercisesPage> {
        let quiz = Quiz::new(exercises.first()?.game().clone());
        Some(ExercisesPage { exercises, index: 0, quiz, is_graded: false })
    }

    fn subject(&self) -> Subject {
        Subject::Mistake(self.exercises[self.index].clone())
    }

    fn is_last(&self) -> bool {
        self.index + 1 == self.exercises.len()
    }

    /// Whether a longer search finds that the turn which a review marked was no mistake after all.
    fn is_acquitted(&self) -> bool {
        self.quiz.reference().is_some_and(|appraisal| appraisal.is_about_best())
    }

    fn grade(&mut self, is_right: bool, cx: &mut Context) {
        if !std::mem::replace(&mut self.is_graded, true) {
            let (deck, subject) = (&mut cx.saves.training.deck, self.subject());
            if is_right {
                deck.add(subject.clone(), cx.today);
                deck.pass(&subject, cx.today);
            } else {
                deck.miss(subject, cx.today);
            }
            cx.saves.save_training();
        }
    }

    fn open(&mut self, index: usize) {
        (self.index, self.is_graded) = (index, false);
        self.quiz = Quiz::new(self.exercises[index].game().clone());
    }
}

impl Page for ExercisesPage {
    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Next if !self.is_last() => self.open(self.index + 1),
            Action::Next => {
                let study = training::due_route(cx).filter(|it| matches!(it, Route::Study(_)));
                return study.map_or(Next::Back, Next::Replace);
            }
            _ if !self.quiz.act(&action, cx) => self.grade(false, cx),
            _ => {}
        }
        Next::Stay
    }

    fn advance(&mut self, in_sight: bool, cx: &mut Context) {
        if in_sight && let Some(is_right) = self.quiz.advance(cx) {
            self.grade(is_right, cx);
        }
        if self.is_acquitted() && !std::mem::replace(&mut self.is_graded, true) {
            cx.saves.training.deck.remove(&self.subject());
            cx.saves.save_training();
            if self.is_last() {
                self.quiz.reveal();
            } else {
                self.exercises.remove(self.index);
                self.open(self.index);
            }
            self.quiz.advance(cx);
        }
    }

    fn dialog(&self, action: &Action, cx: &Context) -> Option<DialogView> {
        help::dialog(action, self.quiz.game(), None, &cx.text)
    }

    fn bookmark(&self, _cx: &Context) -> Bookmark {
        Route::Exercises(self.exercises[self.index..].to_vec()).bookmark()
    }

    fn view(&self, cx: &Context) -> Screen {
        let (text, voice) = (&cx.text, cx.text.voice(self.quiz.position().rules()));
        let (number, total) = (self.index + 1, self.exercises.len());
        let mistake = self.exercises[self.index].mistake().map(|turn| voice.notation(turn));
        let step = say!(text, Message::ExerciseNumber, number = number, total = total);
        let onward = if self.is_last() { Message::Done } else { Message::ExerciseNext };
        let setting = Setting {
            title: say!(text, Message::Exercises),
            subtitle: join_facts(&[&voice.game_name(), &step]),
            task: say!(text, Message::ExerciseTask, turn = mistake.clone()),
            onward: text.command(onward, Glyph::Next, Action::Next),
        };
        let acquittal = say!(text, Message::ExerciseAcquitted, turn = mistake);
        let reason = self.is_acquitted().then(|| Coaching::new(acquittal, Spotlight::NONE));
        Screen::Play { play: self.quiz.screen(setting, reason, text) }
    }
}
