//! `millstone engine`: one command a line, one answer line each.

mod command;
mod session;

use std::io::{self, BufRead, Read, Write};

use anyhow::anyhow;
use command::Command;
use session::Session;

/// No line is longer than this many bytes.
const MAX_LINE: u64 = 1 << 20;

pub fn run() -> anyhow::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut session = Session::new();
    loop {
        let mut line = Vec::new();
        if input.by_ref().take(MAX_LINE + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let too_long = line.len() as u64 > MAX_LINE && !line.ends_with(b"\n");
        let text = String::from_utf8_lossy(&line);
        let words: Vec<_> = text.trim_start_matches('\u{feff}').split_whitespace().collect();
        let answer = match words[..] {
            _ if too_long => Err(anyhow!("a line holds at most 1 MiB")),
            [] => continue,
            ["quit"] => return Ok(()),
            _ => Command::read(&words).and_then(|command| session.obey(command)),
        };
        match answer {
            Ok(answer) => writeln!(output, "{answer}")?,
            // The message quotes what was typed, which must not steer the terminal.
            Err(error) => {
                writeln!(output, "error {}", format!("{error:#}").replace(char::is_control, " "))?;
            }
        }
        if too_long {
            input.skip_until(b'\n')?;
        }
    }
}
