//! Games of standard Morris between levels 3 to 5, a line of turns each.

use std::{
    fs::File,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::Context;
use millstone_engine::Level;
use millstone_rules::{Game, Rules, Side};

use crate::{
    files,
    player::{Player, Style, play_out},
};

/// Master takes a thousand times as long as the others, so it plays one game in this many.
const MASTER_EVERY: u64 = 25;

#[derive(clap::Args)]
#[command(after_help = Style::HELP)]
pub struct Args {
    /// Where to keep the games. Those that are there already are not played again
    out: PathBuf,
    #[arg(long, default_value_t = 250)]
    games: u64,
    /// Who plays as Master
    #[arg(long, default_value = "level=5")]
    master: Style,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let out = File::options().append(true).create(true).open(&args.out);
    let mut out = out.with_context(|| format!("cannot write {}", args.out.display()))?;
    let bar = crate::progress::bar(args.games);
    for seed in read(&args.out)?.len() as u64..args.games {
        let level = |choice: u64| Style::from([Level::Hard, Level::Expert][choice as usize % 2]);
        let mut styles = [level(seed), level(seed / 2)];
        if seed.is_multiple_of(MASTER_EVERY) {
            styles = [args.master.clone(), Level::Expert.into()];
            styles.rotate_left((seed / MASTER_EVERY % 2) as usize);
        }
        let [white, black] = styles.map(|style| Player::new(&style, Rules::MORRIS));
        let mut game = Game::new(Rules::MORRIS, Side::White);
        play_out(&mut game, [&mut white?, &mut black?], seed)?;
        out.write_all((Vec::from_iter(game.written_turns()).join(" ") + "\n").as_bytes())?;
        bar.set_position(seed + 1);
    }
    bar.finish_and_clear();
    Ok(())
}

pub fn read(path: &Path) -> anyhow::Result<Vec<Game>> {
    let game = |line: &str| {
        let mut game = Game::new(Rules::MORRIS, Side::White);
        line.split_whitespace().try_for_each(|turn| game.play_text(turn))?;
        Ok(game)
    };
    String::from_utf8(files::read(path)?)?.lines().map(game).collect()
}
