use std::time::Instant;

use anyhow::Context;
use millstone_engine::{Analysis, EndgameResult, Engine, Forced, Proof, Prover, Stop, probe};
use millstone_rules::{Game, Position, Rules, Side, Turn, excerpt};

use super::command::Command;

/// The game that the commands are about.
pub struct Session {
    game: Game,
    engine: Engine,
}

impl Session {
    pub fn new() -> Session {
        Session { game: Game::new(Rules::MORRIS, Side::White), engine: Engine::new() }
    }

    /// The answer to `command`. After an error nothing has changed.
    pub fn obey(&mut self, command: Command) -> anyhow::Result<String> {
        let (game, rules, stop) = (&self.game, self.game.rules(), Stop::default());
        Ok(match command {
            Command::Rules(rules) => {
                self.engine.forget();
                self.set(Game::new(rules, Side::White), &[])?
            }
            Command::Start { first, turns } => self.set(Game::new(rules, first), turns)?,
            Command::Position { text, turns } => {
                self.set(Position::read(rules, &text)?.into(), turns)?
            }
            Command::Play(turns) => self.set(game.clone(), turns)?,
            Command::Show => format!("position {}", game.position()),
            Command::Legal => self.listing("legal", &game.legal_turns()),
            Command::Result => {
                game.outcome().map_or("result *".into(), |end| format!("result {end}"))
            }
            Command::Perft(depth) => format!("perft {}", game.position().perft(depth)),
            // A new prover each time, so that a node limit always gives the same answer.
            Command::Prove { within, nodes } => {
                match Prover::new().prove(game, within, nodes, &stop) {
                    Proof::Win { turns, first } => self.listing(&format!("win {turns}"), &first),
                    Proof::NoWin => "none".into(),
                    Proof::Unknown => "unknown".into(),
                }
            }
            Command::Probe => match probe(game.position()) {
                Some(EndgameResult::Win(turns)) => format!("win {turns}"),
                Some(EndgameResult::Loss(turns)) => format!("loss {turns}"),
                Some(EndgameResult::Draw) => "draw".into(),
                None => "unknown".into(),
            },
            Command::Go(limit) => self.go(|engine, game| engine.press(game, limit, &stop))?,
            Command::GoLevel { level, seed } => {
                self.go(|engine, game| engine.deliberate(game, level, seed, None, &stop))?
            }
        })
    }

    fn set(&mut self, mut game: Game, turns: &[&str]) -> anyhow::Result<String> {
        for &turn in turns {
            game.play_text(turn).with_context(|| excerpt(turn))?;
        }
        self.game = game;
        Ok("ok".into())
    }

    fn go(
        &mut self,
        think: impl FnOnce(&mut Engine, &Game) -> Option<Analysis>,
    ) -> anyhow::Result<String> {
        let start = Instant::now();
        let analysis = self.game.outcome().is_none().then(|| think(&mut self.engine, &self.game));
        let Analysis { score, depth, nodes, line, .. } =
            analysis.flatten().context("the game is over")?;
        let time = start.elapsed().as_millis();
        let score = match score.forced() {
            Some(Forced::Win(turns)) => format!("win {turns}"),
            Some(Forced::Loss(turns)) => format!("loss {turns}"),
            None => format!("score {}", score.points()),
        };
        let line = self.written(&line);
        let (best, line) = (&line[0], line.join(" "));
        Ok(format!(
            "info depth {depth} nodes {nodes} time {time} {score} line {line}\nbestmove {best}"
        ))
    }

    /// `head`, then `turns` sorted as text.
    fn listing(&self, head: &str, turns: &[Turn]) -> String {
        let mut words = self.written(turns);
        words.sort();
        words.insert(0, head.into());
        words.join(" ")
    }

    fn written(&self, turns: &[Turn]) -> Vec<String> {
        turns.iter().map(|&turn| self.game.rules().board().write_turn(turn)).collect()
    }
}
