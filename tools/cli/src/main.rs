//! `millstone`: Dara and Nine Men's Morris on the command line.

// `println!` panics on a closed pipe. Commands use `writeln!` and return its error.
#![deny(clippy::print_stdout)]

mod engine;
mod exit;
mod load;
mod play;
mod replay;
mod studies;

use std::process::ExitCode;

use clap::Parser;

/// Dara and Nine Men's Morris on the command line.
#[derive(Parser)]
#[command(name = "millstone", version)]
enum Command {
    /// Plays the app in this terminal
    Play(play::Args),
    /// Answers the engine protocol on standard input, one command a line
    Engine,
    /// Reads a game record, and prints its rules, its turns and its result
    Replay(replay::Args),
    /// Plays many games at once against a room server, and checks every one
    Load(load::Args),
    /// Shows the studies
    #[command(subcommand)]
    Studies(studies::Command),
}

impl Command {
    fn run(self) -> anyhow::Result<()> {
        match self {
            Command::Play(args) => play::run(args),
            Command::Engine => engine::run(),
            Command::Replay(args) => replay::run(args),
            Command::Load(args) => load::run(args),
            Command::Studies(command) => studies::run(command),
        }
    }
}

fn main() -> ExitCode {
    Command::try_parse().map_or_else(exit::after_usage, |command| exit::after_run(command.run()))
}
