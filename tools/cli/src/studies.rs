//! `millstone studies`: the studies that the app holds.

use std::io::{self, Write};

use millstone_studies::Study;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Prints a tab-separated line for each study, in play order: pack, id, rules, budget,
    /// planning states, the side that began its game, and that game's turns
    List {
        /// Adds two columns: the estimated rating, and the themes joined by commas
        #[arg(long)]
        long: bool,
    },
}

pub fn run(Command::List { long }: Command) -> anyhow::Result<()> {
    let print = |study| {
        let more = if long { rating_and_themes(study) } else { String::new() };
        writeln!(io::stdout(), "{}{more}", line(study))
    };
    Ok(Study::all().try_for_each(print)?)
}

fn rating_and_themes(study: &Study) -> String {
    let themes: Vec<_> = study.themes().iter().map(|theme| theme.id()).collect();
    format!("\t{}\t{}", study.rating(), themes.join(","))
}

fn line(study: &Study) -> String {
    let game = study.game();
    let fields = [
        study.pack().id(),
        study.id(),
        &study.rules().to_string(),
        &study.budget().to_string(),
        &study.planning_states().map_or("-".to_owned(), |count| count.to_string()),
        game.start().mover().letter(),
        &game.written_turns().collect::<Vec<_>>().join(" "),
    ];
    fields.join("\t")
}
