//! `cargo xtask test arm`: the rules and the engine must answer on a phone's processor as here.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::{cross, machine};

/// Each set of rules, with how deep to count and at what level to play. They cover every network.
const GAMES: [(&str, u32, u32); 4] = [
    ("dara", 5, 3),
    ("morris", 5, 4),
    ("morris,diagonal", 5, 3),
    ("morris,diagonal28,pairs", 3, 3),
];

pub fn run(sh: &Shell) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "qemu-user, which runs the ARM code, is for Linux only");
    machine::apt(sh, &["qemu-user", "gcc-aarch64-linux-gnu", "libc6-dev-arm64-cross"])?;
    let build = ["build", "--locked", "--package", "millstone-cli", "--target-dir"];
    cmd!(sh, "cargo {build...} target").run()?;
    let (target, folder) = (cross::ARM_LINUX, cross::FOLDER);
    let cross = cross::shell(sh, &[target])?;
    cmd!(cross, "cargo {build...} {folder} --target {target}")
        .env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc")
        .run()?;

    let here = cmd!(sh, "target/debug/millstone engine");
    let arm =
        cmd!(sh, "qemu-aarch64 -L /usr/aarch64-linux-gnu {folder}/{target}/debug/millstone engine");
    let mut pair = [Engine::start(here)?, Engine::start(arm)?];
    let mut ask = |command: &str| {
        let [here, arm] = pair.each_mut().map(|engine| engine.ask(command));
        agreed(command, here?, &arm?)
    };
    for (rules, depth, level) in GAMES {
        ask(&format!("rules {rules}"))?;
        let mut turns = 0;
        let count = ask(&format!("perft {depth}"))?;
        while ask("result")? == "result *" {
            ask("perft 2")?;
            // The large networks and tables, which the weak levels do without.
            ask("go nodes 1000")?;
            ask("theory")?;
            let answer = ask(&format!("go level {level} seed 1"))?;
            ask(&format!("play {}", answer.rsplit(' ').next().context("no turn")?))?;
            turns += 1;
        }
        println!(
            "{rules}: ARM agrees on {count} and on a game of {turns} turns, {}",
            ask("result")?
        );
    }
    Ok(())
}

fn agreed(command: &str, here: String, arm: &str) -> Result<String> {
    ensure!(here == arm, "to `{command}` this machine answers `{here}`, and ARM `{arm}`");
    Ok(here)
}

/// A running `millstone engine`. It ends with its input.
struct Engine {
    process: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    fn start(command: Cmd) -> Result<Engine> {
        let mut process =
            Command::from(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let answers = BufReader::new(process.stdout.take().context("no output")?).lines();
        Ok(Engine { process, answers })
    }

    /// The answer, after the search's depth, nodes, score and line if there was one.
    fn ask(&mut self, command: &str) -> Result<String> {
        writeln!(self.process.stdin.as_mut().context("no input")?, "{command}")?;
        let mut search = String::new();
        loop {
            match self.answers.next().context("the engine ended")?? {
                line if line.starts_with("error") => bail!("`{command}`: {line}"),
                line if line.starts_with("info") => search = without_time(&line) + "; ",
                line => return Ok(search + &line),
            }
        }
    }
}

fn without_time(info: &str) -> String {
    let mut words: Vec<_> = info.split(' ').collect();
    if let Some(time) = words.iter().position(|&word| word == "time") {
        words.drain(time..=time + 1);
    }
    words.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn searches_may_differ_only_in_the_time_that_they_took() {
        let agrees = |here, arm| agreed("go", without_time(here), &without_time(arm)).is_ok();
        assert!(agrees("info nodes 90 time 3 score 12", "info nodes 90 time 41 score 12"));
        assert!(!agrees("info nodes 90 time 3 score 12", "info nodes 91 time 3 score 12"));
        assert!(!agrees("info nodes 90 time 3 score 12", "info nodes 90 time 3 score 13"));
    }
}
