//! Which study of the library comes next.

use std::collections::HashSet;

use millstone_studies::{Pack, Study, Theme};
use millstone_view::GameKind;

use super::{
    saves::Saves,
    stored::{Progress, Tries},
};

/// The lot picks among so many of the most fitting.
const SHORTLIST: usize = 5;
/// A study that was tried and missed counts as this much further from the player's rating.
const TRIED: i32 = 400;
/// Each study of a run is about this much harder than the one before.
const RUN_STEP: i32 = 55;
/// In a run, a solved study counts as this much further from the rating that is wanted.
const SOLVED: i32 = 30;

pub const fn library(game: GameKind) -> Pack {
    match game {
        GameKind::Dara => Pack::DaraLibrary,
        GameKind::Morris => Pack::MorrisLibrary,
    }
}

/// The studies of the library that are left to solve: all, or those of one `theme`.
pub fn unsolved(
    game: GameKind,
    theme: Option<Theme>,
    progress: &Progress,
) -> impl Iterator<Item = &'static Study> {
    let fits = move |study: &&Study| theme.is_none_or(|theme| study.themes().contains(&theme));
    library(game).studies().iter().filter(fits).filter(|study| !progress.of(study).is_solved())
}

/// One of `studies` that is near the player's rating.
pub fn near_rating(
    game: GameKind,
    studies: impl Iterator<Item = &'static Study>,
    tries: &Tries,
    lot: u64,
) -> Option<&'static Study> {
    let tried: HashSet<_> = tries.of(game).map(|it| it.study.as_str()).collect();
    let rating = tries.rating(game);
    draw(studies, lot, |study| {
        distance(study, rating) + TRIED * i32::from(tried.contains(study.id()))
    })
}

/// One that is a step harder than the `last` of a run, or else among the easiest.
pub fn for_a_run(
    game: GameKind,
    last: Option<&Study>,
    lot: u64,
    saves: &Saves,
) -> Option<&'static Study> {
    let floor = last.map_or(0, Study::rating);
    let fits = |study: &&Study| study.rating() > floor && saves.attempts.of(study).is_none();
    draw(library(game).studies().iter().filter(fits), lot, |study| {
        let solved = SOLVED * i32::from(saves.progress.of(study).is_solved());
        distance(study, i32::from(floor) + RUN_STEP) + solved
    })
}

fn distance(study: &Study, rating: i32) -> i32 {
    (i32::from(study.rating()) - rating).abs()
}

fn draw(
    studies: impl Iterator<Item = &'static Study>,
    lot: u64,
    misfit: impl Fn(&Study) -> i32,
) -> Option<&'static Study> {
    let mut shortlist: Vec<_> =
        studies.map(|study| (misfit(study), study.number(), study)).collect();
    shortlist.sort_unstable_by_key(|&(misfit, number, _)| (misfit, number));
    let place = lot.checked_rem(shortlist.len().min(SHORTLIST) as u64)?;
    Some(shortlist[place as usize].2)
}

#[cfg(test)]
mod tests {
    use chrono::NaiveDate;
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::services::stored::{GAMES, Grade};

    /// How far off the rating is after 30 studies, for a player who solves as Elo's formula says.
    fn error(game: GameKind, strength: i32, dice: &mut impl Rng) -> i32 {
        let (mut tries, mut progress) = (Tries::default(), Progress::default());
        for _ in 0..30 {
            let study = near_rating(game, unsolved(game, None, &progress), &tries, dice.random());
            let study = study.unwrap();
            let odds = 10_f64.powf(f64::from(strength - i32::from(study.rating())) / 400.0);
            let is_solved = dice.random_bool(odds / (1.0 + odds));
            let grade = if is_solved { Grade::Solved } else { Grade::Missed };
            assert!(tries.note(study, grade, NaiveDate::default()), "{} came twice", study.id());
            if is_solved {
                progress.of_mut(study).note_solve();
            }
        }
        (tries.rating(game) - strength).abs()
    }

    #[test]
    fn thirty_studies_bring_a_rating_within_150_points() {
        let mut dice = ChaCha8Rng::seed_from_u64(1);
        let players = (0..10).flat_map(|_| (700..=2100).step_by(200));
        let players = players.flat_map(|strength| GAMES.map(|game| (game, strength)));
        let mut errors = Vec::from_iter(players.map(|(game, it)| error(game, it, &mut dice)));
        errors.sort_unstable();
        let close = errors.iter().filter(|&&error| error <= 150).count();
        println!("{close} of {} are within 150; median {}", errors.len(), errors[errors.len() / 2]);
        // Thirty even chances leave a standard error of 63 points, whatever is made of them.
        assert!(100 * close >= 93 * errors.len(), "{errors:?}");
    }
}
