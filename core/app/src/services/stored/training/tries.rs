//! The player's first attempt at each study. Their ratings are worked out from these alone.

use chrono::NaiveDate;
use millstone_studies::Study;
use millstone_view::GameKind;
use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use crate::services::stored::by_game::game_of;

/// Low enough for a newcomer's first study, and doubtful enough to reach any other rating soon.
const NEWCOMER: Glicko2Rating =
    Glicko2Rating { rating: 1200.0, deviation: 350.0, volatility: 0.06 };
/// No study is easy enough to tell lower ratings apart.
const FLOOR: f64 = 400.0;
/// How far off a study's rating may be.
const STUDY_DEVIATION: f64 = 60.0;

/// How an attempt went, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Missed,
    /// Solved with a hint, which counts as a draw.
    Helped,
    Solved,
}

/// In the order in which they were made, whatever the clock said.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tries(Vec<Try>);

#[derive(Clone, Serialize, Deserialize)]
pub struct Try {
    pub study: String,
    game: GameKind,
    /// The study's rating at the time, so that no later release rewrites the player's.
    rating: u16,
    pub grade: Grade,
    pub date: NaiveDate,
}

impl Tries {
    pub fn of(&self, game: GameKind) -> impl Iterator<Item = &Try> {
        self.0.iter().filter(move |it| it.game == game)
    }

    /// The game in which the player last tried a study.
    pub fn latest_game(&self) -> GameKind {
        self.0.last().map_or(GameKind::Dara, |it| it.game)
    }

    /// Notes an attempt if it is the first at `study`, and returns whether it was.
    pub fn note(&mut self, study: &Study, grade: Grade, date: NaiveDate) -> bool {
        let is_first = self.0.iter().all(|it| it.study != study.id());
        let (game, rating) = (game_of(study.rules()), study.rating());
        self.0.extend(is_first.then(|| Try {
            study: study.id().to_owned(),
            game,
            rating,
            grade,
            date,
        }));
        is_first
    }

    /// The Glicko-2 rating before any attempt, and after each.
    pub fn ratings(&self, game: GameKind) -> Vec<i32> {
        let (mut player, mut ratings) = (NEWCOMER, vec![NEWCOMER.rating as i32]);
        for attempt in self.of(game) {
            let study = Glicko2Rating {
                rating: attempt.rating.into(),
                deviation: STUDY_DEVIATION,
                ..NEWCOMER
            };
            let outcome = match attempt.grade {
                Grade::Missed => Outcomes::LOSS,
                Grade::Helped => Outcomes::DRAW,
                Grade::Solved => Outcomes::WIN,
            };
            (player, _) = glicko2(&player, &study, &outcome, &Glicko2Config::new());
            player.rating = player.rating.max(FLOOR);
            ratings.push(player.rating.round() as i32);
        }
        ratings
    }

    pub fn rating(&self, game: GameKind) -> i32 {
        self.ratings(game).pop().unwrap_or_default()
    }

    /// Takes the attempts that are missing here, each in its place by date, and any better grade.
    pub(super) fn merge(&mut self, other: Tries) -> bool {
        let (mut gains, mut place) = (false, 0);
        for theirs in other.0 {
            if let Some(ours) = self.0.iter_mut().find(|ours| ours.study == theirs.study) {
                gains |= theirs.grade > ours.grade;
                ours.grade = ours.grade.max(theirs.grade);
            } else {
                place += self.0[place..].iter().take_while(|it| it.date <= theirs.date).count();
                self.0.insert(place, theirs);
                (gains, place) = (true, place + 1);
            }
        }
        gains
    }
}
