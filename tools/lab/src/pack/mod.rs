//! Packs the oracle's results as corrections to a network's guesses.

mod weave;

use std::path::PathBuf;

use anyhow::Context;
use millstone_engine::lab::{
    Guess, Guesser, MOST_STONES, Ribbon, filter_keys, is_stored, table_key,
};
use rayon::prelude::*;
use weave::weave;

use crate::{
    files,
    oracle::{Oracle, Sets, Sizes},
};

#[derive(clap::Args)]
pub struct Args {
    /// The oracle's folder
    oracle: PathBuf,
    /// The network from `train-guesser`
    guesser: PathBuf,
    /// Where to write the tables
    out: PathBuf,
}

/// How the guess at one position went.
#[derive(Clone, Copy)]
struct Attempt {
    sureness: u8,
    is_wrong: bool,
}

/// The stored positions of one block of a table.
struct Block {
    sizes: Sizes,
    index: usize,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let oracle = Oracle::complete(&args.oracle, MOST_STONES)?;
    let network = files::keep(&args.guesser)?;
    let guesser = Guesser::read(&mut { network }).context("that is no guesser")?;
    let blocks = Sizes::up_to(MOST_STONES).flat_map(|sizes| {
        (0..Sets::of(sizes.waiting).shapes.len()).map(move |index| Block { sizes, index })
    });
    let blocks: Vec<_> = blocks.collect();

    let bar = crate::progress::bar(blocks.len() as u64);
    let guess_block = |block: &Block| {
        let attempt = |(key, is_lost)| {
            let Guess { is_lost: seems_lost, sureness } = guesser.guess(key);
            Attempt { sureness, is_wrong: seems_lost != is_lost }
        };
        bar.inc(1);
        block.positions(&oracle).map(attempt).collect::<Vec<_>>()
    };
    let attempts: Vec<_> = blocks.par_iter().map(guess_block).collect();
    bar.finish_and_clear();
    let all = || {
        blocks.par_iter().zip(&attempts).flat_map_iter(|(block, attempts)| {
            block.positions(&oracle).map(|(key, _)| key).zip(attempts.iter().copied())
        })
    };

    let wrong = all().filter(|(_, attempt)| attempt.is_wrong);
    let held = wrong.flat_map_iter(|(key, attempt)| filter_keys(key, attempt.sureness));
    let filter: &[u8] = weave(held.map(|key| (key, true)).collect()).leak();
    let ribbon = Ribbon::read(&mut { filter }).expect("it was just made");
    let doubted =
        all().filter(|&(key, it)| filter_keys(key, it.sureness).all(|key| ribbon.get(key)));
    let errors = weave(doubted.map(|(key, attempt)| (key, attempt.is_wrong)).collect());

    let stored: usize = attempts.iter().map(Vec::len).sum();
    let wrong = attempts.iter().flatten().filter(|it| it.is_wrong).count();
    let parts = [network, filter, &errors];
    println!(
        "{stored} positions, {wrong} guessed wrong; parts of {:?} bytes",
        parts.map(<[u8]>::len)
    );
    files::write(&args.out, parts.concat())
}

impl Block {
    /// The key of each, and whether it is lost.
    fn positions(&self, oracle: &Oracle) -> impl Iterator<Item = (u64, bool)> {
        let (shape, len) =
            (&Sets::of(self.sizes.waiting).shapes[self.index], self.sizes.block_len());
        let distances =
            &oracle.table(self.sizes).expect("it is complete")[self.index * len..][..len];
        let sets = Sets::of(self.sizes.mover);
        distances.iter().enumerate().filter_map(move |(place, distance)| {
            let mover = sets.around(shape.points, place);
            (is_stored(mover) && shape.is_first_way(mover))
                .then(|| (table_key(mover, shape.points), distance.is_multiple_of(2)))
        })
    }
}
