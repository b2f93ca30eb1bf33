//! Finds the studies, writes their packs, and times the help that a player gets in them.

mod bench;
mod find;
mod lesson;
mod library;
mod pack_file;
mod planning;
mod player;
mod prospect;
mod syllabus;
#[cfg(test)]
mod tests;
mod themes;
mod words;

use std::{fs, path::PathBuf};

use anyhow::Context;
use clap::Parser;
use millstone_studies::Pack;

use crate::{pack_file::PackFile, words::Words};

/// Finds the studies of Millstone.
#[derive(Parser)]
#[command(name = "millstone-forge")]
enum Command {
    /// Plays games, finds forced wins in them, and writes the three packs.
    Packs {
        /// The folder to write to.
        folder: PathBuf,
        /// The same seed and effort give the same packs.
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// How many positions to search, as a percentage of the usual number.
        #[arg(long, default_value_t = 100)]
        effort: u16,
    },
    /// Times hints, defences and refutations in every study, and fails if one is too slow.
    Bench,
    /// Makes the library from games between the levels, and rates every study. Run it until it ends well.
    Library(library::Library),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Packs { folder, seed, effort } => {
            fs::create_dir_all(&folder).with_context(|| folder.display().to_string())?;
            for pack in Pack::ALL {
                let words = Words::of(pack);
                let finds = prospect::prospect(pack, &words, seed, effort);
                PackFile::new(pack, &syllabus::choose(pack, &finds)?, &words)?
                    .write(pack, &folder)?;
            }
            Ok(())
        }
        Command::Library(library) => library.run(),
        Command::Bench => bench::run(),
    }
}
