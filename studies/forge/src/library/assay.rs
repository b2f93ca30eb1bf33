//! Works out what each forced win would teach, and how the ladder fares at it.

use millstone_engine::Prover;
use millstone_studies::{Pack, Study, Theme};
use serde::{Deserialize, Serialize};

use super::{
    ladder::{self, Scores},
    quarry::Ore,
};
use crate::{find::Find, lesson::lessons, words::Words};

/// With more themes than this, a study has no one idea.
const MOST_THEMES: usize = 3;

#[derive(Serialize, Deserialize)]
pub struct Specimen {
    pub ore: Ore,
    pub themes: Vec<Theme>,
    pub quality: i32,
    pub scores: Scores,
}

impl Specimen {
    /// A study of a pack that is not the library.
    pub fn of(study: &Study, prover: &mut Prover) -> anyhow::Result<Specimen> {
        let ore = Ore::new(0, &study.game(), study.budget(), 0);
        let find = ore.find(study.rules(), prover)?;
        Ok(Specimen::new(ore, &find, themes(&find, &Words::of(study.pack()), prover), prover))
    }

    fn new(ore: Ore, find: &Find, themes: Vec<Theme>, prover: &mut Prover) -> Specimen {
        Specimen { quality: quality(&ore, find), ore, themes, scores: ladder::climb(find, prover) }
    }
}

/// One win from each opening that tempts and has something to teach: the best that is least like
/// those taken before it.
pub fn assay(pack: Pack, ores: Vec<Ore>) -> anyhow::Result<Vec<Specimen>> {
    let (words, mut prover, mut left) = (Words::of(pack), Prover::new(), Vec::new());
    for ore in ores {
        let find = ore.find(pack.rules(), &mut prover)?;
        let themes = themes(&find, &words, &mut prover);
        if find.is_tempting() && (1..=MOST_THEMES).contains(&themes.len()) {
            left.push((quality(&ore, &find), ore, find, themes));
        }
    }
    let mut taken = Vec::<Specimen>::new();
    let want = |(quality, ore, _, themes): &(i32, Ore, Find, Vec<Theme>), taken: &[Specimen]| {
        let shared =
            |other: &Specimen| other.themes.iter().filter(|it| themes.contains(it)).count();
        let likeness =
            |other: &Specimen| shared(other) + usize::from(other.ore.budget == ore.budget);
        quality - 2 * taken.iter().map(likeness).sum::<usize>() as i32
    };
    while let Some(best) = (0..left.len()).max_by_key(|&index| want(&left[index], &taken)) {
        let (_, ore, find, themes) = left.swap_remove(best);
        left.retain(|(_, other, ..)| other.source != ore.source);
        taken.push(Specimen::new(ore, &find, themes, &mut prover));
    }
    Ok(taken)
}

/// For its length, since a longer win has more of everything.
fn quality(ore: &Ore, find: &Find) -> i32 {
    find.quality() - (ore.winning_steps / 5) as i32 - 2 * ore.budget as i32
}

fn themes(find: &Find, words: &Words, prover: &mut Prover) -> Vec<Theme> {
    lessons(find, words, prover).iter().map(|lesson| lesson.idea).collect()
}
