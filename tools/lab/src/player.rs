use std::{
    fs,
    path::PathBuf,
    str::FromStr,
    time::{Duration, Instant},
};

use anyhow::{Context, bail};
use millstone_engine::{
    Engine, Level, Limit, Stop,
    lab::{Layout, Network},
};
use millstone_rules::{Game, Rules, Turn};

use crate::plain;

/// A player as the command line names it.
#[derive(Clone, Debug)]
pub struct Style {
    method: Method,
    weights: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug)]
enum Method {
    Level(Level),
    Engine(Limit),
    Plain { depth: u32 },
}

impl Style {
    pub const HELP: &str = "A player is level=1 to level=5, nodes=N or ms=N for the engine at \
        full strength, or plain=DEPTH for a textbook search. Add @FILE to give the engine \
        other weights.";
}

impl FromStr for Style {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Style> {
        let (method, weights) = text.split_once('@').map_or((text, None), |(m, w)| (m, Some(w)));
        let (name, number) = method.split_once('=').context(Style::HELP)?;
        let method = match (name, number.parse::<u32>()?) {
            ("level", level @ 1..=5) => Method::Level(Level::ALL[level as usize - 1]),
            ("nodes", nodes) => Method::Engine(Limit::Nodes(nodes.into())),
            ("ms", ms) => Method::Engine(Limit::Time(Duration::from_millis(ms.into()))),
            ("plain", depth @ 1..) => Method::Plain { depth },
            _ => bail!(Style::HELP),
        };
        Ok(Style { method, weights: weights.map(PathBuf::from) })
    }
}

/// One side of a match.
pub struct Player {
    method: Method,
    engine: Engine,
    turns: u32,
    thinking: Duration,
}

impl Player {
    pub fn new(style: &Style, rules: Rules) -> anyhow::Result<Player> {
        let engine = match &style.weights {
            None => Engine::new(),
            Some(path) => {
                let bytes =
                    fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
                let network = Network::new(Layout::of(rules), bytes.as_chunks().0.to_vec().into());
                Engine::with_network(
                    network.with_context(|| format!("{} is not for {rules}", path.display()))?,
                )
            }
        };
        Ok(Player { method: style.method, engine, turns: 0, thinking: Duration::ZERO })
    }

    pub fn start_game(&mut self) {
        self.engine.forget();
    }

    /// Its turn in `game`, which is not over.
    pub fn turn(&mut self, game: &Game, seed: u64) -> Turn {
        let (start, stop) = (Instant::now(), Stop::default());
        let turn = match self.method {
            Method::Level(level) => self.engine.choose(game, level, seed, None, &stop),
            Method::Engine(limit) => self.engine.press(game, limit, &stop).map(|found| found.best),
            Method::Plain { depth } => plain::best_turn(game, depth, seed),
        };
        self.turns += 1;
        self.thinking += start.elapsed();
        turn.expect("the game is not over")
    }

    pub fn mean_turn(&self) -> Duration {
        self.thinking / self.turns.max(1)
    }
}
