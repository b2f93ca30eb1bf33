//! Makes the library: digs wins out of games, assays and rates them, and picks the best.

mod assay;
mod games;
mod ladder;
mod pieces;
mod quarry;
mod selection;
mod solver;

use std::{
    fs,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::Context;
use assay::Specimen;
use millstone_engine::Prover;
use millstone_studies::{Pack, Study, Theme};
use pieces::Pieces;
use quarry::Seam;
use rayon::prelude::*;
use selection::Rated;

use crate::{
    lesson::lessons,
    pack_file::{Entry, PackFile},
    syllabus::Choice,
    words::Words,
};

/// The ratings' order must agree this well with that of the solver that was held out.
const LEAST_CORRELATION: f64 = 0.8;

#[derive(clap::Args)]
pub struct Library {
    /// The folder of the packs. The library is written there, and the others get their ratings.
    packs: PathBuf,
    /// Where finished pieces are kept, so that the next run goes on from them.
    #[arg(long, default_value = "target/forge")]
    work: PathBuf,
    /// No piece is begun after so many minutes.
    #[arg(long, default_value_t = 15)]
    minutes: u64,
}

/// Where a game's wins are dug: a name, the games to play, and how many pieces of them.
fn seams(pack: Pack) -> Vec<(&'static str, Seam, u64)> {
    match pack.rules().morris_board() {
        None => vec![("wins", games::moments, 36)],
        Some(_) => vec![
            ("wins", games::moments, 30),
            ("placing", games::cramped_moments, 4),
            ("sliding", games::sliding_moments, 30),
        ],
    }
}

impl Library {
    pub fn run(&self) -> anyhow::Result<()> {
        fs::create_dir_all(&self.work).with_context(|| self.work.display().to_string())?;
        let deadline = Instant::now() + Duration::from_mins(self.minutes);
        let specimens = Pack::LIBRARY.map(|pack| self.specimens(pack, deadline));
        Pack::LIBRARY.into_iter().zip(specimens).try_for_each(|(pack, it)| self.publish(pack, &it?))
    }

    fn specimens(&self, pack: Pack, deadline: Instant) -> anyhow::Result<Vec<Specimen>> {
        let (rules, mut specimens) = (pack.rules(), Vec::new());
        for (seed, (name, seam, count)) in (1..).zip(seams(pack)) {
            let ores = Pieces { folder: &self.work, name: format!("{rules}-{name}"), count };
            ores.make(deadline, |piece| Ok(quarry::dig(rules, seam, seed, piece)))?;
            let assays = Pieces { name: format!("{rules}-assays-{name}"), ..ores };
            assays.make(deadline, |piece| {
                let mut ores: Vec<_> = ores.read(piece)?;
                ores.extend(quarry::deepen(rules, &ores)?);
                assay::assay(pack, ores)
            })?;
            for piece in 0..count {
                specimens.extend(assays.read::<Vec<Specimen>>(piece)?);
            }
        }
        Ok(specimens)
    }

    fn publish(&self, pack: Pack, specimens: &[Specimen]) -> anyhow::Result<()> {
        let rules = pack.rules();
        let packs = Vec::from_iter(Pack::ALL.into_iter().filter(|it| it.rules() == rules));
        let others: Vec<&Study> = packs.iter().flat_map(|it| it.studies()).collect();
        let others = others.par_iter().map_init(Prover::new, |prover, it| Specimen::of(it, prover));
        let others = others.collect::<Result<Vec<_>, _>>()?;
        let scores = Vec::from_iter(others.iter().chain(specimens).map(|it| it.scores));
        let (ratings, rungs) = ladder::fit(&scores);
        println!("{rules}: {} candidates; the ladder's ratings are {rungs:?}", specimens.len());

        let candidates = specimens.iter().zip(ratings[others.len()..].iter().copied()).collect();
        let chosen = selection::select(rules, candidates, &others)?;
        let (entries, failures): (Vec<_>, Vec<_>) = chosen
            .par_iter()
            .map_init(Prover::new, |prover, &it| entry(pack, it, &chosen, prover))
            .collect::<Result<_, _>>()?;
        let order = Vec::from_iter(chosen.iter().map(|&(_, rating)| f64::from(rating)));
        let correlation = ladder::rank_correlation(&order, &failures);
        println!("{rules}: rank correlation with the held-out solver {correlation:.3}");
        anyhow::ensure!(correlation >= LEAST_CORRELATION, "the ratings are out of order");
        PackFile::from_iter(entries).write(pack, &self.packs)?;

        let mut rated = others.iter().zip(ratings);
        for pack in packs {
            let mut file = PackFile::read(pack, &self.packs)?;
            for (entry, (specimen, rating)) in file.studies.iter_mut().zip(&mut rated) {
                (entry.rating, entry.themes) = (rating, led_by(entry.idea, &specimen.themes));
            }
            file.write(pack, &self.packs)?;
        }
        Ok(())
    }
}

/// A study that teaches the rarest of its themes, and how often the held-out solver fails at it.
fn entry(
    pack: Pack,
    (specimen, rating): Rated,
    library: &[Rated],
    prover: &mut Prover,
) -> anyhow::Result<(Entry, f64)> {
    let find = specimen.ore.find(pack.rules(), prover)?;
    let lessons = lessons(&find, &Words::of(pack), prover);
    let count = |theme| library.iter().filter(|(it, _)| it.themes.contains(&theme)).count();
    let lesson = lessons.iter().min_by_key(|it| count(it.idea)).context("a study has no theme")?;
    let mut entry = Entry::new(pack, Choice { find: &find, lesson }, None);
    (entry.rating, entry.themes) = (rating, led_by(lesson.idea, &specimen.themes));
    Ok((entry, ladder::held_out_failures(&find, prover)))
}

pub fn led_by(first: Theme, themes: &[Theme]) -> Vec<Theme> {
    [first].into_iter().chain(themes.iter().copied().filter(|&theme| theme != first)).collect()
}
