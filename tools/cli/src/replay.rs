//! `millstone replay`: reads a record and says what it holds.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use millstone_record::{Cause, Record};
use millstone_rules::Rules;

#[derive(clap::Args)]
pub struct Args {
    /// The record, or - for standard input
    file: PathBuf,
    /// The rules of a record that has no Rules tag [default: morris]
    #[arg(long, value_name = "R")]
    rules: Option<Rules>,
}

pub fn run(Args { file, rules }: Args) -> anyhow::Result<()> {
    let bytes = read_start(&file).with_context(|| format!("cannot read {}", file.display()))?;
    ensure!(bytes.len() <= Record::MAX_BYTES, Cause::TooLarge);
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let record = Record::read(&text, rules)?;

    let turns: Vec<_> = record.game.written_turns().collect();
    let result = record.result().map_or("*".to_owned(), |result| result.to_string());
    Ok(writeln!(io::stdout(), "{}\n{}\n{result}", record.game.rules(), turns.join(" "))?)
}

/// One byte past the limit is enough to refuse a file, however long it is.
fn read_start(file: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if file == "-" { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut bytes = Vec::new();
    source.take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
