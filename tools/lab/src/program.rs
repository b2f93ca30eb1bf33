//! Another build of the engine, spoken to through the line protocol.

use std::{
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
};

use anyhow::{Context, bail};
use millstone_rules::{Game, Turn};

pub struct Program {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Program {
    pub fn start(path: &Path) -> anyhow::Result<Program> {
        let child =
            Command::new(path).arg("engine").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot run {}", path.display()))?;
        Ok(Program { answers: BufReader::new(child.stdout.take().expect("it is piped")), child })
    }

    pub fn start_game(&mut self, game: &Game) -> anyhow::Result<()> {
        self.ask(&format!("rules {}", game.rules())).map(drop)
    }

    /// Its answer to `go` with `effort`.
    pub fn turn(&mut self, game: &Game, effort: &str) -> anyhow::Result<Turn> {
        let turns: String = game.written_turns().map(|turn| format!(" {turn}")).collect();
        let moves = if turns.is_empty() { "" } else { " moves" };
        self.ask(&format!("position {}{moves}{turns}", game.start()))?;
        let answer = self.ask(&format!("go {effort}"))?;
        Ok(game.rules().board().read_turn(answer.trim().trim_start_matches("bestmove "))?)
    }

    fn ask(&mut self, command: &str) -> anyhow::Result<String> {
        self.child
            .stdin
            .as_ref()
            .expect("it is piped")
            .write_all(format!("{command}\n").as_bytes())?;
        for line in (&mut self.answers).lines() {
            match line? {
                line if line.starts_with("error") => bail!("{command}: {line}"),
                line if line.starts_with("info") => {}
                answer => return Ok(answer),
            }
        }
        bail!("the program ended at `{command}`")
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // Waiting closes its input, at which it ends.
        self.child.wait().ok();
    }
}
