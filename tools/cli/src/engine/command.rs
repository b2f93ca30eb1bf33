use std::{num::NonZeroUsize, str::FromStr, time::Duration};

use anyhow::{Context, bail, ensure};
use millstone_engine::{Level, Limit};
use millstone_rules::{Rules, Side, excerpt};

/// A count this deep would never end, and a much deeper one would overflow the stack first.
const MAX_PERFT: u32 = 64;

/// How each command is written.
const FORMS: [&str; 13] = [
    "rules R",
    "position start [b] [moves T…], or position POSITION [moves T…]",
    "play T…",
    "show",
    "legal",
    "result",
    "perft N",
    "prove N [nodes M]",
    "probe",
    "theory",
    "go movetime MS, go nodes N, go level L [seed S], or go infinite, each with [lines K]",
    "stop",
    "quit",
];

/// A line that has the form of a command. Its positions and turns are not yet checked.
pub enum Command<'a> {
    Rules(Rules),
    Start { first: Side, turns: &'a [&'a str] },
    Position { text: String, turns: &'a [&'a str] },
    Play(&'a [&'a str]),
    Show,
    Legal,
    Result,
    Perft(u32),
    Prove { within: u32, nodes: u64 },
    Probe,
    Theory,
    Go { effort: Effort, lines: Option<NonZeroUsize> },
}

/// How hard `go` searches.
pub enum Effort {
    Within(Limit),
    Level { level: Level, seed: u64 },
    Infinite,
}

impl<'a> Command<'a> {
    /// Reads the words of a line, of which there is at least one.
    pub fn read(words: &'a [&'a str]) -> anyhow::Result<Command<'a>> {
        Ok(match words {
            ["rules", rules @ ..] if !rules.is_empty() => Command::Rules(rules.join(" ").parse()?),
            ["position", rest @ ..] => {
                let mut parts = rest.splitn(2, |&word| word == "moves");
                match (parts.next().unwrap_or_default(), parts.next().unwrap_or_default()) {
                    (["start"] | ["start", "w"], turns) => {
                        Command::Start { first: Side::White, turns }
                    }
                    (["start", "b"], turns) => Command::Start { first: Side::Black, turns },
                    ([] | ["start", ..], _) => bail!(correction("position")),
                    (fields, turns) => Command::Position { text: fields.join(" "), turns },
                }
            }
            ["play", turns @ ..] if !turns.is_empty() => Command::Play(turns),
            ["show"] => Command::Show,
            ["legal"] => Command::Legal,
            ["result"] => Command::Result,
            ["perft", depth] => {
                let depth = number(depth)?;
                ensure!(depth <= MAX_PERFT, "perft goes at most {MAX_PERFT} turns deep");
                Command::Perft(depth)
            }
            ["prove", within] => Command::Prove { within: number(within)?, nodes: u64::MAX },
            ["prove", within, "nodes", nodes] => {
                Command::Prove { within: number(within)?, nodes: number(nodes)? }
            }
            ["probe"] => Command::Probe,
            ["theory"] => Command::Theory,
            ["go", effort @ .., "lines", count] => {
                Command::Go { effort: Effort::read(effort)?, lines: Some(number(count)?) }
            }
            ["go", effort @ ..] => Command::Go { effort: Effort::read(effort)?, lines: None },
            _ => bail!(correction(words[0])),
        })
    }
}

impl Effort {
    fn read(words: &[&str]) -> anyhow::Result<Effort> {
        Ok(match words {
            ["movetime", ms] => Effort::Within(Limit::Time(Duration::from_millis(number(ms)?))),
            ["nodes", nodes] => Effort::Within(Limit::Nodes(number(nodes)?)),
            ["level", rank] => Effort::Level { level: level(rank)?, seed: 0 },
            ["level", rank, "seed", seed] => {
                Effort::Level { level: level(rank)?, seed: number(seed)? }
            }
            ["infinite"] => Effort::Infinite,
            _ => bail!(correction("go")),
        })
    }
}

fn number<T: FromStr>(word: &str) -> anyhow::Result<T> {
    word.parse().ok().with_context(|| format!("{} is not a whole number in range", excerpt(word)))
}

fn level(word: &str) -> anyhow::Result<Level> {
    let index = word.parse::<usize>().ok().and_then(|rank| rank.checked_sub(1));
    index.and_then(|index| Level::ALL.get(index).copied()).context("levels run from 1 to 5")
}

/// What to write instead of a line that starts with `word`.
fn correction(word: &str) -> String {
    let name = |form: &'static str| form.split(' ').next().unwrap_or(form);
    match FORMS.into_iter().find(|form| name(form) == word) {
        Some(form) => format!("write {form}"),
        None => format!("{} is not a command: use {}", excerpt(word), FORMS.map(name).join(", ")),
    }
}
