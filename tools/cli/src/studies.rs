//! `millstone studies`: the studies that the app holds.

use std::io::{self, Write};

use millstone_studies::{Pack, Study};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Prints a tab-separated line for each study, in play order: pack, id, rules, budget,
    /// planning states, the side that began its game, and that game's turns
    List,
}

pub fn run(Command::List: Command) -> anyhow::Result<()> {
    let mut studies = Pack::ALL.into_iter().flat_map(Pack::studies);
    Ok(studies.try_for_each(|study| writeln!(io::stdout(), "{}", line(study)))?)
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
