//! Which specimens make the library: the best, spread over ratings, budgets and themes.

use std::collections::{BTreeMap, HashSet};

use anyhow::Context;
use millstone_rules::Rules;
use millstone_studies::Theme;

use super::{assay::Specimen, quarry::LONGEST_BUDGET};
use crate::find::shape;

/// How many studies each game gets.
const SIZE: usize = 540;
const RATINGS: std::ops::Range<u16> = 600..2200;
const BAND: u16 = 200;
/// Every band gets this many before any gets more.
const LEAST_IN_A_BAND: usize = 32;
/// How many of each budget, from one up, are wanted. The longest are the slowest to prove.
const BUDGETS: [usize; LONGEST_BUDGET as usize] = [30, 90, 130, 130, 90, 45, 20, 5];

pub type Rated<'a> = (&'a Specimen, u16);

/// How many studies have each theme, budget and band of ratings.
#[derive(Default)]
struct Census {
    themes: BTreeMap<Theme, usize>,
    budgets: [usize; BUDGETS.len()],
    bands: BTreeMap<u16, usize>,
}

/// The library's studies from the easiest up. None mirrors another, or one of the `others` that the
/// game has, and no theme holds over a fifth of them.
pub fn select<'a>(
    rules: Rules,
    candidates: Vec<Rated<'a>>,
    others: &[Specimen],
) -> anyhow::Result<Vec<Rated<'a>>> {
    let shape_of = |it: &Specimen| anyhow::Ok(shape(it.ore.game(rules)?.position()));
    let mut shapes = others.iter().map(shape_of).collect::<Result<HashSet<_>, _>>()?;
    let mut left = Vec::new();
    for candidate in candidates {
        if RATINGS.contains(&candidate.1) && shapes.insert(shape_of(candidate.0)?) {
            left.push(candidate);
        }
    }
    let (mut census, mut chosen) = (Census::default(), Vec::new());
    others.iter().for_each(|other| census.count_themes(other));
    while chosen.len() < SIZE {
        let best = left.iter().filter(|(it, _)| census.has_room_for(it));
        let &(specimen, rating) = best
            .max_by_key(|&&it| (census.of_band(it.1) < LEAST_IN_A_BAND, census.want_of(it)))
            .context("too few studies were found")?;
        census.count_themes(specimen);
        census.budgets[specimen.ore.budget as usize - 1] += 1;
        *census.bands.entry(rating / BAND).or_default() += 1;
        left.retain(|(other, _)| !std::ptr::eq(*other, specimen));
        chosen.push((specimen, rating));
    }
    chosen.sort_by_key(|&(_, rating)| rating);
    Ok(chosen)
}

impl Census {
    fn count_themes(&mut self, specimen: &Specimen) {
        specimen.themes.iter().for_each(|&theme| *self.themes.entry(theme).or_default() += 1);
    }

    fn of_theme(&self, theme: &Theme) -> usize {
        self.themes.get(theme).copied().unwrap_or_default()
    }

    fn of_band(&self, rating: u16) -> usize {
        self.bands.get(&(rating / BAND)).copied().unwrap_or_default()
    }

    fn has_room_for(&self, specimen: &Specimen) -> bool {
        let budget = specimen.ore.budget as usize - 1;
        specimen.themes.iter().all(|theme| self.of_theme(theme) < SIZE / 5)
            && self.budgets[budget] < 3 * BUDGETS[budget] / 2
    }

    /// Its quality, less for each kind of study of which there are many already.
    fn want_of(&self, (specimen, rating): Rated) -> i32 {
        let budget = specimen.ore.budget as usize;
        let themes = specimen.themes.iter().map(|theme| self.of_theme(theme));
        let glut = 2 * self.of_band(rating)
            + 40 * self.budgets[budget - 1] / BUDGETS[budget - 1]
            + themes.clone().min().unwrap_or_default() / 2
            + themes.sum::<usize>() / 4;
        3 * specimen.quality - glut as i32
    }
}
