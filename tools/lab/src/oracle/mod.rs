//! The exact value of every sliding position of standard Morris, the draw rules aside.

mod check;
mod index;
mod retrograde;

use std::{
    fs::{self, File},
    ops::Deref,
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, ensure};
pub use check::{Args as CheckArgs, run as check};
pub use index::{FEWEST, MOST, Sets, Sizes, Stones};
use memmap2::Mmap;
use millstone_engine::EndgameResult;
use millstone_rules::{BySide, Position, Rules, Setup, Side};
use rand::Rng;
pub use retrograde::worth;

/// In place of a distance.
pub const DRAW: u8 = u8::MAX;

#[derive(clap::Args)]
pub struct Args {
    /// Where the tables are kept. Those that are there already are not solved again
    folder: PathBuf,
    /// The most kukris a side: 6 take 0.4 GB, 7 take 1.8 GB, and 9 take 9.3 GB
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u32).range(3..=9))]
    stones: u32,
}

type Table = Box<dyn Deref<Target = [u8]> + Send + Sync>;

/// A byte for each position: the turns of both sides to the end, or [`DRAW`].
#[derive(Default)]
pub struct Oracle {
    tables: [[Option<Table>; MOST as usize + 1]; MOST as usize + 1],
}

/// Solves the tables that the folder lacks, and saves each as soon as it is done.
pub fn run(args: &Args) -> anyhow::Result<()> {
    let folder = &args.folder;
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    for sizes in Sizes::up_to(args.stones) {
        if path(folder, sizes).exists() {
            continue;
        }
        let start = Instant::now();
        for (sizes, table) in retrograde::solve(sizes, &Oracle::open(folder)?) {
            let (path, unfinished) = (path(folder, sizes), folder.join("unfinished"));
            fs::write(&unfinished, &table)
                .and_then(|()| fs::rename(&unfinished, &path))
                .with_context(|| format!("cannot write {}", path.display()))?;
            println!("{sizes}: {} in {:.0?}", summary(&table), start.elapsed());
        }
    }
    Ok(())
}

impl Oracle {
    /// Whichever tables `folder` holds.
    pub fn open(folder: &Path) -> anyhow::Result<Oracle> {
        let mut oracle = Oracle::default();
        for sizes in Sizes::up_to(MOST).filter(|&sizes| path(folder, sizes).exists()) {
            let path = path(folder, sizes);
            // SAFETY: a table gets its name once it is whole, and is never written to again.
            #[allow(unsafe_code, reason = "several programs at once share gigabytes")]
            let table = File::open(&path).and_then(|file| unsafe { Mmap::map(&file) });
            let table = table.with_context(|| format!("cannot read {}", path.display()))?;
            ensure!(table.len() == sizes.table_len(), "{} is cut short", path.display());
            oracle.add(sizes, Box::new(table));
        }
        Ok(oracle)
    }

    /// [`Oracle::open`], if no table is missing up to `stones` a side.
    pub fn complete(folder: &Path, stones: u32) -> anyhow::Result<Oracle> {
        let (oracle, name) = (Oracle::open(folder)?, folder.display());
        ensure!(
            Sizes::up_to(stones).all(|sizes| oracle.table(sizes).is_some()),
            "tables are missing: run `millstone-lab oracle {name} --stones {stones}` first"
        );
        Ok(oracle)
    }

    /// Solves a few small tables, and keeps them in memory.
    pub fn solved(stones: u32) -> Oracle {
        let mut oracle = Oracle::default();
        for sizes in Sizes::up_to(stones).filter(|sizes| sizes.mover >= sizes.waiting) {
            for (sizes, table) in retrograde::solve(sizes, &oracle) {
                oracle.add(sizes, Box::new(table));
            }
        }
        oracle
    }

    pub fn table(&self, sizes: Sizes) -> Option<&[u8]> {
        let table = self.tables.get(sizes.mover as usize)?.get(sizes.waiting as usize)?;
        table.as_ref().map(|table| &***table)
    }

    /// Of a position whose table is there.
    #[inline]
    pub fn distance(&self, stones: Stones) -> u8 {
        self.table(stones.sizes()).expect("the table is solved")[stones.index()]
    }

    /// Of any position of standard Morris, if it is over or in a table.
    pub fn distance_of(&self, position: &Position) -> Option<u8> {
        if position.outcome().is_some() {
            return Some(0);
        }
        let stones = Stones::of(position)?;
        self.table(stones.sizes()).map(|table| table[stones.index()])
    }

    fn add(&mut self, sizes: Sizes, table: Table) {
        self.tables[sizes.mover as usize][sizes.waiting as usize] = Some(table);
    }
}

impl Stones {
    /// `None` while kukris are in hand.
    pub fn of(position: &Position) -> Option<Stones> {
        let (us, them) = (position.mover(), !position.mover());
        let stones = Stones { mover: position.stones(us), waiting: position.stones(them) };
        (position.hand(us) + position.hand(them) == 0).then_some(stones)
    }

    pub fn random(sizes: Sizes, dice: &mut impl Rng) -> Stones {
        sizes.stones_at(dice.random_range(0..sizes.table_len()))
    }

    /// With White to move.
    pub fn position(self) -> Position {
        let setup = Setup {
            rules: Rules::MORRIS,
            stones: BySide { white: self.mover, black: self.waiting },
            hands: BySide::default(),
            mover: Side::White,
            quiet: 0,
            last_slides: BySide::default(),
        };
        setup.try_into().expect("three to nine kukris a side, on points of their own")
    }
}

pub fn result(distance: u8) -> EndgameResult {
    match distance {
        DRAW => EndgameResult::Draw,
        _ if distance % 2 == 1 => EndgameResult::Win(distance.into()),
        _ => EndgameResult::Loss(distance.into()),
    }
}

fn path(folder: &Path, sizes: Sizes) -> PathBuf {
    folder.join(format!("{sizes}.bin"))
}

fn summary(table: &[u8]) -> String {
    let mut counts = [0usize; 256];
    table.iter().for_each(|&distance| counts[usize::from(distance)] += 1);
    let decided = &counts[..usize::from(DRAW)];
    let share = |first| decided.iter().skip(first).step_by(2).sum::<usize>() as f64 * 100.0;
    let [lost, won] = [0, 1].map(|first| share(first) / table.len() as f64);
    let longest = decided.iter().rposition(|&count| count > 0).unwrap_or(0);
    format!("{} positions, {won:.2} % won, {lost:.2} % lost, longest {longest}", table.len())
}
