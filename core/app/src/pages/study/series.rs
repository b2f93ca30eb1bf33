//! What an attempt counts towards, and what comes after it.

use millstone_studies::{Pack, Study, Theme};

use crate::{
    pages::{
        parts::training,
        route::{Next, Route},
    },
    services::{
        context::Context,
        serving,
        stored::{Grade, Subject, game_of},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Series {
    /// The course or another pack, in its order.
    Pack,
    /// The library by rating, with any theme or with one.
    Rated(Option<Theme>),
    Run,
    /// The missed studies that have come back.
    Due,
}

impl Series {
    pub fn of(study: &Study, theme: Option<Theme>, cx: &Context) -> Series {
        let (training, subject) = (&cx.saves.training, subject(study));
        if training.runs[game_of(study.rules())].study() == Some(study) {
            Series::Run
        } else if theme.is_none() && training.deck.due(cx.today).any(|due| *due == subject) {
            Series::Due
        } else if study.pack().is_library() {
            Series::Rated(theme)
        } else {
            Series::Pack
        }
    }

    /// Notes how an attempt went. Returns the player's rating and its change, if it was their first.
    pub fn grade(self, study: &Study, grade: Grade, cx: &mut Context) -> Option<(i32, i32)> {
        let (game, is_solved) = (game_of(study.rules()), grade == Grade::Solved);
        if self == Series::Run {
            let next = serving::for_a_run(game, Some(study), cx.draw_seed(), &cx.saves);
            cx.saves.training.runs[game].count(is_solved, next);
        }
        // The course teaches what a rating would test, and a run starts far below the player.
        let is_rated = study.pack() != Pack::Course && self != Series::Run;
        let is_known =
            cx.saves.progress.of(study).is_solved() || cx.saves.training.deck.has(&subject(study));
        let training = &mut cx.saves.training;
        let is_first = is_rated && !is_known && training.tries.note(study, grade, cx.today);
        if is_solved {
            training.deck.pass(&subject(study), cx.today);
        } else {
            training.deck.miss(subject(study), cx.today);
        }
        cx.saves.save_training();
        let ratings = is_first.then(|| cx.saves.training.tries.ratings(game))?;
        ratings.last_chunk().map(|&[before, after]| (after, after - before))
    }

    /// Whether another study follows.
    pub fn goes_on(self, study: &Study, cx: &Context) -> bool {
        let game = game_of(study.rules());
        match self {
            Series::Pack => study.next().is_some_and(|next| cx.saves.progress.is_unlocked(next)),
            Series::Rated(theme) => {
                serving::unsolved(game, theme, &cx.saves.progress).any(|other| other != study)
            }
            Series::Run => cx.saves.training.runs[game].study().is_some(),
            Series::Due => training::due_route(cx).is_some(),
        }
    }

    pub fn after(self, study: &Study, cx: &mut Context) -> Next {
        let game = game_of(study.rules());
        let route = match self {
            Series::Pack => study.next().filter(|_| self.goes_on(study, cx)).map(Route::Study),
            Series::Rated(theme) => training::serve(game, theme, Some(study), cx),
            Series::Run => Some(run_route(study, cx)),
            Series::Due => training::due_route(cx),
        };
        route.map_or(Next::Back, Next::Replace)
    }
}

pub fn subject(study: &Study) -> Subject {
    Subject::Study(study.id().to_owned())
}

/// To the run's next study, or to its result.
pub fn run_route(study: &Study, cx: &Context) -> Route {
    let game = game_of(study.rules());
    cx.saves.training.runs[game].study().map_or(Route::Run(game), Route::Study)
}
