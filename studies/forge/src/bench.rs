//! How long a player waits for a hint, a defence or a refutation.

use std::time::{Duration, Instant};

use millstone_engine::{Proof, Prover, Stop};
use millstone_rules::Game;
use millstone_studies::{Pack, Study};

#[derive(Default)]
struct Stopwatch {
    prover: Prover,
    waits: Vec<Duration>,
}

pub fn run() -> anyhow::Result<()> {
    let start = Instant::now();
    let count: usize = Pack::ALL.iter().map(|pack| pack.studies().len()).sum();
    println!("{count} studies listed in {:.2?}", start.elapsed());
    for pack in Pack::ALL {
        let mut stopwatch = Stopwatch::default();
        pack.studies().iter().try_for_each(|study| stopwatch.explore(study))?;
        let mut waits = stopwatch.waits;
        waits.sort();
        let (median, slowest) = (waits[waits.len() / 2], waits[waits.len() - 1]);
        let (name, searches) = (pack.id(), waits.len());
        println!("{name}: {searches} searches, median {median:.2?}, slowest {slowest:.2?}");
        let limit = Duration::from_millis(if pack == Pack::Course { 100 } else { 1_000 });
        anyhow::ensure!(slowest < limit, "a search in the {name} pack took over {limit:?}");
    }
    Ok(())
}

impl Stopwatch {
    /// Follows the solution, and at each of White's turns tries every other turn too.
    fn explore(&mut self, study: &Study) -> anyhow::Result<()> {
        let (mut game, stop) = (study.game(), Stop::default());
        for left in (1..=study.budget()).rev() {
            for turn in game.legal_turns() {
                let mut deviation = game.clone();
                deviation.play(turn)?;
                self.answer(&mut deviation, left - 1)?;
                self.time(|prover| prover.prove(&deviation, left - 1, u64::MAX, &stop));
                self.time(|prover| prover.best_try(&deviation, left - 1, u64::MAX, &stop));
            }
            let hint = self.time(|prover| prover.prove(&game, left, u64::MAX, &stop));
            let Proof::Win { first, .. } = hint else { anyhow::bail!("{} has no win", study.id()) };
            game.play(first[0])?;
            self.answer(&mut game, left - 1)?;
        }
        Ok(())
    }

    fn answer(&mut self, game: &mut Game, left: u32) -> anyhow::Result<()> {
        let defence = self.time(|prover| prover.defend(game, left, u64::MAX, &Stop::default()));
        Ok(defence.map_or(Ok(()), |defence| game.play(defence.turn))?)
    }

    fn time<T>(&mut self, search: impl FnOnce(&mut Prover) -> T) -> T {
        let start = Instant::now();
        let answer = search(&mut self.prover);
        self.waits.push(start.elapsed());
        answer
    }
}
