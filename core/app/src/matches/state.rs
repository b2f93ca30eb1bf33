use std::time::Duration;

use chrono::NaiveDate;
use millstone_record::{Record, Stated};
use millstone_rules::{BySide, Clocks, Game, IllegalTurn, Outcome, Rules, Side, Turn, Victory};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{stored::Stored, timesheet::Timesheet};
use crate::{
    setup::Setup,
    text::{Text, say},
};

/// All of a match that is saved.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Match {
    pub setup: Setup,
    /// Picks who starts in Dara, and fixes the computer's choices.
    pub seed: u64,
    pub date: NaiveDate,
    pub(super) game: Game,
    /// How many turns were taken over from a review. They cannot be undone.
    pub(super) prelude: usize,
    /// An end that the board does not show: by resignation, time or agreement.
    pub(super) verdict: Option<Outcome>,
    pub(super) timesheet: Option<Timesheet>,
}

impl Match {
    pub fn new(setup: Setup, seed: u64, date: NaiveDate) -> Match {
        let black_starts = setup.rules == Rules::Dara && ChaCha8Rng::seed_from_u64(seed).random();
        let first = if black_starts { Side::Black } else { Side::White };
        Match::taking_over(Game::new(setup.rules, first), setup, seed, date)
    }

    /// A match that goes on from the end of `game`.
    pub fn taking_over(game: Game, setup: Setup, seed: u64, date: NaiveDate) -> Match {
        let (prelude, timesheet) = (game.turns().len(), setup.allowance().map(Timesheet::new));
        Match {
            setup: Setup { rules: game.rules(), ..setup },
            seed,
            date,
            game,
            prelude,
            verdict: None,
            timesheet,
        }
    }

    /// The same match from its beginning.
    pub fn restarted(&self, date: NaiveDate) -> Match {
        Match::taking_over(self.game.prefix(self.prelude), self.setup, self.seed, date)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn clocks(&self) -> Option<&Clocks> {
        self.timesheet.as_ref().map(|sheet| &sheet.clocks)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.verdict.or_else(|| self.game.outcome())
    }

    pub fn is_computers_turn(&self) -> bool {
        self.setup.computer() == Some(self.game.position().mover())
    }

    /// Whether a person has done anything in it.
    pub fn has_begun(&self) -> bool {
        self.verdict.is_some() || self.latest_turn_by_a_person().is_some()
    }

    pub fn play(&mut self, turn: Turn, now: Duration) -> Result<(), IllegalTurn> {
        self.game.play(turn)?;
        self.timesheet.iter_mut().for_each(|sheet| sheet.complete_turn(now));
        Ok(())
    }

    /// Ends the match off the board, unless it is over already.
    pub fn conclude(&mut self, verdict: Outcome) {
        if self.outcome().is_none() {
            self.verdict = Some(verdict);
        }
    }

    /// Runs the mover's clock, or stops both.
    pub fn run_clock(&mut self, running: bool, now: Duration) {
        let side = running.then(|| self.game.position().mover());
        self.timesheet.iter_mut().for_each(|sheet| sheet.clocks.run(side, now));
    }

    /// Takes back a resignation or an agreed draw, or else a person's last turn and all after it.
    pub fn undo(&mut self) {
        if let None | Some(Outcome::Win(_, Victory::Time)) = self.verdict.take() {
            let turns = self.latest_turn_by_a_person().unwrap_or(self.game.turns().len());
            self.game.truncate(turns);
            self.timesheet.iter_mut().for_each(|sheet| sheet.rewind(turns - self.prelude));
        }
    }

    pub fn name(&self, side: Side, text: &Text) -> String {
        match self.setup.player() {
            Some(player) if player == side => say!(text, "name-you"),
            Some(_) => say!(text, "name-computer"),
            None => text.voice(self.setup.rules).side(side),
        }
    }

    pub fn record(&self, text: &Text) -> Record {
        let name = |side| match self.setup.computer() {
            Some(computer) if computer == side => {
                Some(say!(text, "record-computer", level = text.level(self.setup.level)))
            }
            None if self.setup.player() == Some(!side) => Some(say!(text, "name-friend")),
            _ => self.setup.player().map(|_| say!(text, "record-player")),
        };
        Record {
            game: self.game.clone(),
            names: BySide::from_fn(name),
            date: Some(self.date.format("%Y.%m.%d").to_string()),
            stated: self.outcome().map(Stated::from),
            time_control: self.setup.allowance(),
            seed: self.setup.computer().map(|_| self.seed),
        }
    }

    fn latest_turn_by_a_person(&self) -> Option<usize> {
        let by_a_person =
            |&turn: &usize| self.setup.computer() != Some(self.game.positions()[turn].mover());
        (self.prelude..self.game.turns().len()).rfind(by_a_person)
    }
}
