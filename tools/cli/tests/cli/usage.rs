use std::io;

use crate::run::{command, complaint, output};

#[test]
fn help_and_version_succeed() {
    assert!(output(&["--help"], "").contains("Usage: millstone"));
    assert!(output(&["--version"], "").contains(env!("CARGO_PKG_VERSION")));
}

#[test]
fn bad_arguments_get_one_line() {
    assert!(complaint(&[], "").contains("a command is needed"));
    assert!(complaint(&["chess"], "").contains("'chess'"));
    assert!(complaint(&["--fast"], "").contains("'--fast'"));
    assert!(complaint(&["two\nlines"], "").contains("'two lines'"));
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let run = command(&["--help"]).stdout(writer).output().unwrap();
    assert!(run.status.success() && run.stderr.is_empty(), "{run:?}");
}
