//! `millstone replay`: reads a record and says what it holds.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, anyhow, ensure};
use encoding::{DecoderTrap, all::UTF_8};
use millstone_record::{Cause, ReadError, Record, Transcript};
use millstone_rules::Rules;

#[derive(clap::Args)]
pub struct Args {
    /// The record, or - for standard input
    file: PathBuf,
    /// The rules of a record that does not state its own [default: morris]
    #[arg(long, value_name = "R")]
    rules: Option<Rules>,
    /// Read it under these rules, whatever it states
    #[arg(long, value_name = "R", conflicts_with = "rules")]
    read_as: Option<Rules>,
    /// Print the record in Millstone's own form, with its side lines and comments
    #[arg(long)]
    record: bool,
}

pub fn run(Args { file, rules, read_as, record: as_record }: Args) -> anyhow::Result<()> {
    let bytes = read_start(&file).with_context(|| format!("cannot read {}", file.display()))?;
    ensure!(bytes.len() <= Record::MAX_BYTES, Cause::TooLarge);
    let text = encoding::decode(&bytes, DecoderTrap::Replace, UTF_8).0.unwrap_or_default();
    let read = match read_as {
        Some(rules) => Transcript::read_as(&text, rules),
        None => Transcript::read(&text, rules),
    };
    let record = read.map_err(|error| with_advice(error, &text))?;
    for caveat in record.caveats() {
        writeln!(io::stderr(), "millstone: {caveat}")?;
    }
    let report = if as_record { record.to_string() } else { summary(&record) };
    Ok(io::stdout().write_all(report.as_bytes())?)
}

fn summary(record: &Record) -> String {
    let turns: Vec<_> = record.game.written_turns().collect();
    let result = record.result().map_or("*".to_owned(), |result| result.to_string());
    format!("{}\n{}\n{result}\n", record.game.rules(), turns.join(" "))
}

/// Names the flag that reads `text` under the rules that `error` proposes.
fn with_advice(error: ReadError, text: &str) -> anyhow::Error {
    let Some(rules) = error.would_read_as() else { return error.into() };
    let flag = if Record::read(text, Some(rules)).is_ok() { "--rules" } else { "--read-as" };
    anyhow!("{error}: use {flag} {rules}")
}

/// One byte past the limit is enough to refuse a file, however long it is.
fn read_start(file: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if file == "-" { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut bytes = Vec::new();
    source.take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
