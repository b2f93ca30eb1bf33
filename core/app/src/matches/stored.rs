//! A match in its file. Nothing read from one is believed until its turns have been replayed.

use std::error::Error;

use chrono::NaiveDate;
use millstone_rules::Outcome;
use serde::{Deserialize, Serialize};

use super::{Match, timesheet::Timesheet};
use crate::{saves::StoredGame, setup::Setup};

#[derive(Serialize, Deserialize)]
pub struct Stored {
    setup: Setup,
    seed: u64,
    date: NaiveDate,
    game: StoredGame,
    prelude: usize,
    verdict: Option<Outcome>,
    clock: Option<Timesheet>,
}

impl From<Match> for Stored {
    fn from(Match { setup, seed, date, game, prelude, verdict, timesheet }: Match) -> Stored {
        Stored {
            setup,
            seed,
            date,
            game: StoredGame::of(&game),
            prelude,
            verdict,
            clock: timesheet,
        }
    }
}

impl TryFrom<Stored> for Match {
    type Error = Box<dyn Error>;

    fn try_from(stored: Stored) -> Result<Match, Self::Error> {
        let Stored { setup, seed, date, game, prelude, verdict, clock } = stored;
        let game = game.replay(setup.rules)?;
        let played =
            game.turns().len().checked_sub(prelude).ok_or("the prelude outlasts the game")?;
        if clock.as_ref().is_some_and(|clock| clock.turns() != Some(played)) {
            return Err("the clock's readings do not fit the turns".into());
        }
        Ok(Match { setup, seed, date, game, prelude, verdict, timesheet: clock })
    }
}
