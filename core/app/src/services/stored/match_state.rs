use std::{cmp::Ordering, error::Error, hash::Hash, time::Duration};

use chrono::NaiveDate;
use millstone_engine::Level;
use millstone_room::{Code, Name};
use millstone_rules::{
    BySide, Clocks, Draw, Game, IllegalTurn, Outcome, Position, Side, Turn, Victory,
};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{
    by_game::game_of,
    setup::{Opponent, Setup},
    timesheet::Timesheet,
    written_game::WrittenGame,
};

/// All of a match that is saved.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Match {
    pub setup: Setup,
    /// Picks who starts in Dara, and fixes the computer's choices.
    pub seed: u64,
    pub date: NaiveDate,
    /// For an online game, its room and how many rematches came before it.
    pub room: Option<(Code, u32)>,
    /// For an online game, the names that the players gave.
    pub names: BySide<Option<Name>>,
    /// Whether a hint or an undo was used.
    pub is_aided: bool,
    game: Game,
    /// How many turns were taken over from a review. They cannot be undone.
    prelude: usize,
    /// An end that the board does not show: by resignation, time or agreement.
    verdict: Option<Outcome>,
    timesheet: Option<Timesheet>,
}

impl Match {
    pub fn new(setup: Setup, seed: u64, date: NaiveDate) -> Match {
        let lots = &mut ChaCha8Rng::seed_from_u64(seed);
        let first = setup.rules.first_mover(|| lots.random());
        Match::taking_over(Game::new(setup.rules, first), setup.with_side_drawn(lots), seed, date)
    }

    /// A match that goes on from the end of `game`.
    pub fn taking_over(game: Game, setup: Setup, seed: u64, date: NaiveDate) -> Match {
        let (prelude, timesheet) = (game.turns().len(), setup.allowance().map(Timesheet::new));
        Match {
            setup: Setup { rules: game.rules(), is_clock_custom: false, put_by: None, ..setup },
            seed,
            date,
            room: None,
            names: BySide::default(),
            is_aided: false,
            game,
            prelude,
            verdict: None,
            timesheet,
        }
    }

    /// Practice from the end of `game`, in which the player has `side`.
    pub fn trying(game: Game, side: Side, level: Level, seed: u64, date: NaiveDate) -> Match {
        // Past a draw the counts start afresh. As a new game, it needs no more to be stored so.
        let was_drawn = (0..=game.turns().len()).any(|turns| {
            matches!(game.outcome_after(turns), Some(Outcome::Draw(Draw::Quiet | Draw::Repetition)))
        });
        let game = if was_drawn { Game::from(game.position().with_quiet_reset()) } else { game };
        let usual = Setup::first_time(game_of(game.rules()));
        let setup = Setup { opponent: Opponent::Practice, side, level, ..usual };
        Match::taking_over(game, setup, seed, date)
    }

    /// The same match from its beginning.
    pub fn restarted(&self, date: NaiveDate) -> Match {
        let start = self.game.prefix(self.prelude);
        // The same seed gives the same replies, so what was learned still helps.
        Match { is_aided: self.is_aided, ..Match::taking_over(start, self.setup, self.seed, date) }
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

    /// Whether the player did better than the opponent, as well or worse, once it is over.
    pub fn result(&self) -> Option<Ordering> {
        let (player, winner) = (self.setup.player()?, self.outcome()?.winner());
        Some((winner == Some(player)).cmp(&(winner == Some(!player))))
    }

    /// The indices of the turns that the player made here, unless two share the device.
    pub fn players_turns(&self) -> impl Iterator<Item = usize> {
        let is_theirs =
            |&turn: &usize| self.setup.player() == Some(self.game.positions()[turn].mover());
        (self.prelude..self.game.turns().len()).filter(is_theirs)
    }

    pub fn is_computers_turn(&self) -> bool {
        self.setup.computer() == Some(self.game.position().mover())
    }

    /// Whether it was played here from some position other than the empty board.
    pub fn is_from_a_position(&self) -> bool {
        let start = &self.game.positions()[self.prelude];
        self.room.is_none() && *start != Position::start(start.rules(), start.mover())
    }

    /// Whether a person has done anything in it.
    pub fn has_begun(&self) -> bool {
        self.verdict.is_some() || self.latest_turn_by_a_person().is_some()
    }

    /// How many of its turns a person has played, after those that were taken over.
    pub fn turns_by_people(&self) -> usize {
        (self.prelude..self.game.turns().len()).filter(|&turn| self.is_by_a_person(turn)).count()
    }

    pub fn play(&mut self, turn: Turn, now: Duration) -> Result<(), IllegalTurn> {
        let mover = self.game.position().mover();
        let earned = Duration::from_secs(self.setup.earned().map_or(0, |it| it.get().into()));
        self.game.play(turn)?;
        self.timesheet.iter_mut().for_each(|sheet| sheet.complete_turn(mover, earned, now));
        Ok(())
    }

    /// Ends the match off the board, unless it is over already.
    pub fn conclude(&mut self, verdict: Outcome) {
        if self.outcome().is_none() {
            self.verdict = Some(verdict);
        }
    }

    /// Runs the mover's clock, once each side has made a turn, or stops both.
    pub fn run_clock(&mut self, running: bool, now: Duration) {
        let side = running.then(|| self.game.position().mover());
        if let Some(sheet) = &mut self.timesheet {
            sheet.clocks.run(side.filter(|_| sheet.has_started()), now);
        }
    }

    /// Takes back a resignation or an agreed draw, or else a person's last turn and all after it.
    pub fn undo(&mut self) {
        self.is_aided = true;
        if let None | Some(Outcome::Win(_, Victory::Time)) = self.verdict.take() {
            let turns = self.latest_turn_by_a_person().unwrap_or(self.game.turns().len());
            self.game.truncate(turns);
            self.timesheet.iter_mut().for_each(|sheet| sheet.rewind(turns - self.prelude));
        }
    }

    /// Whether it can be taken up where it stands.
    pub fn can_be_continued(&self) -> bool {
        self.outcome().is_none() && self.setup.opponent != Opponent::Online
    }

    /// Whether this is the `earlier` match, as it was or played further.
    pub fn continues(&self, earlier: &Match) -> bool {
        let goes_on =
            || earlier.outcome().is_none() && self.game.turns().starts_with(earlier.game.turns());
        self.origin() == earlier.origin() && (goes_on() || self.identity() == earlier.identity())
    }

    /// What two copies of one match have in common, whatever their clocks show.
    pub fn identity(&self) -> impl Eq + Hash + use<> {
        (self.origin(), self.game.turns().to_vec(), self.verdict)
    }

    fn origin(&self) -> impl Eq + Hash + use<> {
        (self.seed, self.room, self.date, self.setup, *self.game.start())
    }

    fn latest_turn_by_a_person(&self) -> Option<usize> {
        (self.prelude..self.game.turns().len()).rfind(|&turn| self.is_by_a_person(turn))
    }

    fn is_by_a_person(&self, turn: usize) -> bool {
        self.setup.computer() != Some(self.game.positions()[turn].mover())
    }
}

/// A match in its file. Nothing read from one is believed until its turns have been replayed.
#[derive(Serialize, Deserialize)]
struct Stored {
    setup: Setup,
    seed: u64,
    date: NaiveDate,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    room: Option<(Code, u32)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    names: Option<BySide<Option<Name>>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_aided: bool,
    game: WrittenGame,
    prelude: usize,
    verdict: Option<Outcome>,
    clock: Option<Timesheet>,
}

impl From<Match> for Stored {
    fn from(
        Match { setup, seed, date, room, names, is_aided, game, prelude, verdict, timesheet }: Match,
    ) -> Stored {
        let game = WrittenGame::of(&game);
        let names = Some(names).filter(|names| *names != BySide::default());
        Stored {
            setup,
            seed,
            date,
            room,
            names,
            is_aided,
            game,
            prelude,
            verdict,
            clock: timesheet,
        }
    }
}

impl TryFrom<Stored> for Match {
    type Error = Box<dyn Error>;

    fn try_from(stored: Stored) -> Result<Match, Self::Error> {
        let Stored { setup, seed, date, room, names, is_aided, game, prelude, verdict, clock } =
            stored;
        let (game, names) = (game.replay(setup.rules)?, names.unwrap_or_default());
        let played =
            game.turns().len().checked_sub(prelude).ok_or("the prelude outlasts the game")?;
        if clock.as_ref().is_some_and(|clock| clock.turns() != Some(played)) {
            return Err("the clock's readings do not fit the turns".into());
        }
        Ok(Match {
            setup,
            seed,
            date,
            room,
            names,
            is_aided,
            game,
            prelude,
            verdict,
            timesheet: clock,
        })
    }
}
