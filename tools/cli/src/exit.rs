//! How every command ends: in silence, or with one line on standard error.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::error::ErrorKind;
use millstone_rules::abridge;

const BAD_USAGE: u8 = 2;

/// Prints the help that was asked for, or what is wrong with the arguments.
pub fn after_usage(error: clap::Error) -> ExitCode {
    if !error.use_stderr() {
        return after_run(error.print().map_err(Into::into));
    }
    if error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        complain("a command is needed; --help lists them");
    } else {
        let rendered = error.to_string();
        let paragraphs = rendered.trim_start_matches("error: ").split("\n\n").map(str::trim);
        let causes: Vec<_> = paragraphs
            .take_while(|text| !text.starts_with("Usage:") && !text.starts_with("For more"))
            .collect();
        complain(&format!("{}; see --help", causes.join("; ")));
    }
    ExitCode::from(BAD_USAGE)
}

/// Reports a command's failure. A reader that stopped listening, as `head` does, is none.
pub fn after_run(result: anyhow::Result<()>) -> ExitCode {
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            complain(&format!("{error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    // Only the outermost cause counts: a broken socket comes with a context, and is a failure.
    let outermost = error.chain().next().and_then(|cause| cause.downcast_ref::<io::Error>());
    outermost.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Messages quote what people typed, which must not break the line, steer the terminal or flood it.
fn complain(message: &str) {
    let words = message.split(|c: char| c.is_whitespace() || c.is_control());
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    // If standard error is closed too, the status is all that is left to say it.
    let _ = writeln!(io::stderr(), "millstone: {}", abridge(&line));
}
