use std::io::Write;

use anyhow::Context;
use millstone_engine::{EndgameResult, Engine, Proof, Prover, Theory, probe, theory};
use millstone_rules::{Game, Position, Rules, Side, Turn, excerpt};

use super::{command::Command, go::go, input::Stops};

/// The game that the commands are about.
pub struct Session {
    game: Game,
    engine: Engine,
}

impl Session {
    pub fn new() -> Session {
        Session { game: Game::new(Rules::MORRIS, Side::White), engine: Engine::new() }
    }

    /// The answer to `command`, whose `info` lines go to `output`. After an error nothing has changed.
    pub fn obey(
        &mut self,
        command: Command,
        stops: &Stops,
        output: &mut dyn Write,
    ) -> anyhow::Result<String> {
        let (game, rules) = (&self.game, self.game.rules());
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
                match Prover::new().prove(game, within, nodes, &stops.bounded) {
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
            Command::Theory => match theory(game.position()) {
                Some(Theory::Win) => "win".into(),
                Some(Theory::Loss) => "loss".into(),
                Some(Theory::Draw) => "draw".into(),
                None => "unknown".into(),
            },
            Command::Go { effort, lines } => {
                let best = go(&mut self.engine, game, effort, lines, stops, output)?;
                format!("bestmove {}", rules.board().write_turn(best))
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
