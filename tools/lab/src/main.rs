//! `millstone-lab`: where the engine's data is made and its strength is measured.

mod audit;
mod bench;
mod duel;
mod exercises;
mod files;
mod finishing;
mod fit;
mod matching;
mod openings;
mod oracle;
mod pack;
mod patch;
mod placing;
mod plain;
mod player;
mod program;
mod progress;
mod share;
mod solve;
mod tally;
mod train;

use clap::Parser;

/// Makes the engine's networks and tables, and measures its strength and speed.
#[derive(Parser)]
#[command(name = "millstone-lab", version)]
enum Command {
    /// Plays two players against each other, each opening from both sides
    Match(duel::Args),
    /// Fits a board's network to games that it plays against itself
    Fit(fit::Args),
    /// Plays games for a large network to learn from
    Play(train::play::Args),
    /// Teaches a large network from such games
    Train(train::large::Args),
    /// Teaches the network whose guesses the packed tables correct
    TrainGuesser(train::guesser::Args),
    /// Teaches the network that guesses how long their wins take
    TrainGauge(train::gauge::Args),
    /// Packs a named game's weights as changes to those of its board
    Patch(patch::Args),
    /// Solves the Morris endings with three or four kukris a side
    Solve(solve::Args),
    /// Solves every sliding position of Morris up to so many kukris a side
    Oracle(oracle::Args),
    /// Checks the oracle against its own successors, the prover and the engine's tables
    CheckOracle(oracle::CheckArgs),
    /// Packs the oracle's results into the large tables
    Pack(pack::Args),
    /// Measures a player, or the review, against the oracle
    #[command(subcommand)]
    Audit(audit::Audit),
    /// Counts the games that a player wins once it is three stones ahead of level 1
    Finishing(finishing::Args),
    /// Counts how often each level repeats an opening of four turns
    Openings(openings::Args),
    /// Measures speed, and how promptly a search ends
    Bench,
    /// Plays Match me against a fixed level
    MatchMe(matching::Args),
    /// Measures what each merit of a placement is worth in the engine's own games
    Placing(placing::Args),
    /// Finds exercises on each merit of a placement
    Exercises(exercises::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Match(args) => duel::run(&args)?,
        Command::Fit(args) => fit::run(&args)?,
        Command::Play(args) => train::play::run(&args)?,
        Command::Train(args) => train::large::run(&args)?,
        Command::TrainGuesser(args) => train::guesser::run(&args)?,
        Command::TrainGauge(args) => train::gauge::run(&args)?,
        Command::Patch(args) => patch::run(&args)?,
        Command::Solve(args) => solve::run(&args)?,
        Command::Oracle(args) => oracle::run(&args)?,
        Command::CheckOracle(args) => oracle::check(&args)?,
        Command::Pack(args) => pack::run(&args)?,
        Command::Audit(audit) => audit::run(&audit)?,
        Command::Finishing(args) => finishing::run(&args)?,
        Command::Openings(args) => openings::run(&args),
        Command::Bench => bench::run(),
        Command::MatchMe(args) => matching::run(&args),
        Command::Placing(args) => placing::run(&args),
        Command::Exercises(args) => exercises::run(&args),
    }
    Ok(())
}
