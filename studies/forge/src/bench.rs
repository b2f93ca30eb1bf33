//! How long a player waits for a hint, a defence or a refutation.

use std::time::{Duration, Instant};

use millstone_engine::{Proof, Prover, Stop};
use millstone_rules::Game;
use millstone_studies::{Pack, Study};

/// No search may take longer, nor more than one in a hundred a tenth of it.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

#[derive(Default)]
struct Stopwatch {
    prover: Prover,
    waits: Vec<Duration>,
}

pub fn run() -> anyhow::Result<()> {
    let start = Instant::now();
    let budget = Study::of_the_day(0).budget();
    println!("A study of the day, a win in {budget}, found in {:.2?}", start.elapsed());
    for pack in Pack::ALL.into_iter().chain(Pack::LIBRARY) {
        let mut waits = Vec::new();
        for study in pack.studies() {
            let mut stopwatch = Stopwatch::default();
            stopwatch.explore(study)?;
            waits.extend(stopwatch.waits.into_iter().map(|wait| (wait, study.id())));
        }
        waits.sort();
        let (name, searches) = (pack.id(), waits.len());
        let [(median, _), (rare, _), (slowest, id)] =
            [50, 99, 100].map(|percent| waits[(searches - 1) * percent / 100]);
        println!(
            "{name}: {searches} searches, median {median:.2?}, 99th percentile {rare:.2?}, \
             slowest {slowest:.2?} in {id}"
        );
        let limit = if pack == Pack::Course { LONGEST_WAIT / 10 } else { LONGEST_WAIT };
        anyhow::ensure!(slowest < limit && rare < LONGEST_WAIT / 10, "{name} is too slow");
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
