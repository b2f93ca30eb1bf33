use std::{
    path::{Path, PathBuf},
    str::FromStr,
    time::{Duration, Instant},
};

use anyhow::{Context, bail};
use millstone_engine::{
    Engine, Level, Limit, Stop,
    lab::{LargeNetwork, Layout, Network},
};
use millstone_rules::{Game, Rules, Turn};

use crate::{files, plain, program::Program};

/// A player as the command line names it.
#[derive(Clone, Debug)]
pub struct Style {
    method: Method,
    maker: Maker,
}

#[derive(Clone, Copy, Debug)]
enum Method {
    Level(Level),
    Engine(Limit),
    Plain { depth: u32 },
}

/// Which engine it is.
#[derive(Clone, Debug)]
enum Maker {
    Shipped,
    Basic,
    Small(PathBuf),
    Large(PathBuf),
    Program(PathBuf),
}

impl Style {
    pub const HELP: &str = "A player is level=1 to level=5, nodes=N or ms=N for the engine at \
        full strength, or plain=DEPTH for a textbook search. Add @FILE to give the engine \
        another small network and no supplement, +FILE for another large one and no large tables, \
        - for no supplement, or :PROGRAM to have another build of `millstone` play.";
}

impl FromStr for Style {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Style> {
        let (method, maker) = text.split_at(text.find(['@', '+', '-', ':']).unwrap_or(text.len()));
        let (name, number) = method.split_once('=').context(Style::HELP)?;
        let method = match (name, number.parse::<u32>()?) {
            ("level", level @ 1..=5) => Method::Level(Level::ALL[level as usize - 1]),
            ("nodes", nodes) => Method::Engine(Limit::Nodes(nodes.into())),
            ("ms", ms) => Method::Engine(Limit::Time(Duration::from_millis(ms.into()))),
            ("plain", depth @ 1..) => Method::Plain { depth },
            _ => bail!(Style::HELP),
        };
        let maker = match maker.split_at_checked(1) {
            None => Maker::Shipped,
            Some(("-", "")) => Maker::Basic,
            Some(("@", path)) => Maker::Small(path.into()),
            Some(("+", path)) => Maker::Large(path.into()),
            Some((":", path)) => Maker::Program(path.into()),
            Some(_) => bail!(Style::HELP),
        };
        Ok(Style { method, maker })
    }
}

impl From<Level> for Style {
    fn from(level: Level) -> Style {
        Style { method: Method::Level(level), maker: Maker::Shipped }
    }
}

/// One side of a match.
pub struct Player {
    method: Method,
    engine: Engine,
    program: Option<Program>,
    turns: u32,
    thinking: Duration,
}

impl Player {
    pub fn new(style: &Style, rules: Rules) -> anyhow::Result<Player> {
        let (engine, program) = match &style.maker {
            Maker::Shipped => (Engine::new(), None),
            Maker::Basic => (Engine::without_supplements(), None),
            Maker::Small(path) => {
                let rows = files::keep(path)?.as_chunks().0;
                let network = Network::new(Layout::of(rules), rows.into());
                (Engine::with_network(network.with_context(|| misfit(path, rules))?), None)
            }
            Maker::Large(path) => (with_large_network(path, rules)?, None),
            Maker::Program(path) => (Engine::new(), Some(Program::start(path)?)),
        };
        Ok(Player { method: style.method, engine, program, turns: 0, thinking: Duration::ZERO })
    }

    pub fn start_game(&mut self, game: &Game) -> anyhow::Result<()> {
        self.engine.forget();
        self.program.as_mut().map_or(Ok(()), |program| program.start_game(game))
    }

    /// Its turn in `game`, which is not over.
    pub fn turn(&mut self, game: &Game, seed: u64) -> anyhow::Result<Turn> {
        let (start, stop) = (Instant::now(), Stop::default());
        let turn = match (self.method, &mut self.program) {
            (Method::Plain { depth }, _) => plain::best_turn(game, depth, seed),
            (Method::Level(level), None) => self.engine.choose(game, level, seed, None, &stop),
            (Method::Engine(limit), None) => {
                self.engine.press(game, limit, &stop).map(|it| it.best)
            }
            (Method::Level(level), Some(program)) => {
                Some(program.turn(game, &format!("level {} seed {seed}", level as u8 + 1))?)
            }
            (Method::Engine(Limit::Nodes(nodes)), Some(program)) => {
                Some(program.turn(game, &format!("nodes {nodes}"))?)
            }
            (Method::Engine(Limit::Time(time)), Some(program)) => {
                Some(program.turn(game, &format!("movetime {}", time.as_millis()))?)
            }
        };
        self.turns += 1;
        self.thinking += start.elapsed();
        turn.context("the game is over")
    }

    pub fn mean_turn(&self) -> Duration {
        self.thinking / self.turns.max(1)
    }
}

/// Plays `game` out. The first of `players` is White.
pub fn play_out(game: &mut Game, mut players: [&mut Player; 2], seed: u64) -> anyhow::Result<()> {
    players.iter_mut().try_for_each(|player| player.start_game(game))?;
    while game.outcome().is_none() {
        game.play(players[game.position().mover() as usize].turn(game, seed)?)?;
    }
    Ok(())
}

pub fn with_large_network(path: &Path, rules: Rules) -> anyhow::Result<Engine> {
    let mut bytes = files::keep(path)?;
    let network = LargeNetwork::read(rules, &mut bytes).filter(|_| bytes.is_empty());
    Ok(Engine::with_large_network(network.with_context(|| misfit(path, rules))?))
}

fn misfit(path: &Path, rules: Rules) -> String {
    format!("{} is not for {rules}", path.display())
}
