//! What is chosen before a match, and the screen on which it is chosen.

mod by_game;
mod fields;
mod page;

use std::time::Duration;

pub use by_game::{ByGame, GAMES, game_of, standard_rules};
use millstone_engine::Level;
use millstone_rules::{MorrisBoard, Outcome, QuietLimit, Rules, Side};
use millstone_view::{self as view, BoardKind, Choice, GameKind, Mood};
pub use page::SetupPage;
use serde::{Deserialize, Serialize};

use crate::text::{Text, say};

const MOST_MINUTES: u8 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub rules: Rules,
    pub opponent: Opponent,
    pub level: Level,
    /// The side of the person holding the device, unless two share it.
    pub side: Side,
    /// Each side's allowance; 0 for no clock.
    pub minutes: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Computer,
    /// The computer, with the coach on and no clock.
    Practice,
    /// A second player on this device.
    Friend,
    /// A friend in an online room.
    Online,
}

impl Setup {
    /// A match that a newcomer can win.
    pub fn first_time(game: GameKind) -> Setup {
        let rules = standard_rules(game);
        Setup {
            rules,
            opponent: Opponent::Computer,
            level: Level::Easy,
            side: Side::White,
            minutes: 0,
        }
    }

    pub fn online(rules: Rules, side: Side) -> Setup {
        Setup { rules, side, opponent: Opponent::Online, ..Setup::first_time(game_of(rules)) }
    }

    pub fn game(&self) -> GameKind {
        game_of(self.rules)
    }

    /// The side that the computer plays.
    pub fn computer(&self) -> Option<Side> {
        matches!(self.opponent, Opponent::Computer | Opponent::Practice).then_some(!self.side)
    }

    /// The side that is "you", unless two players share the device.
    pub fn player(&self) -> Option<Side> {
        (self.opponent != Opponent::Friend).then_some(self.side)
    }

    pub fn allowance(&self) -> Option<Duration> {
        let is_timed = self.minutes > 0 && self.opponent != Opponent::Practice;
        is_timed.then(|| Duration::from_mins(self.minutes.into()))
    }

    /// Who is played against, in a few words.
    pub fn describe(&self, text: &Text) -> String {
        let id = match self.opponent {
            Opponent::Computer => "against-computer",
            Opponent::Practice => "against-practice",
            Opponent::Friend => "against-friend",
            Opponent::Online => "against-online",
        };
        say!(text, id, level = text.level(self.level))
    }

    /// Who won, as the player would put it, and how that feels.
    pub fn headline(&self, outcome: Outcome, text: &Text) -> (String, Mood) {
        let by_colour = || text.voice(self.rules).verdict(outcome.winner());
        match (outcome.winner(), self.player()) {
            (None, _) => (by_colour(), Mood::Even),
            (Some(_), None) => (by_colour(), Mood::Won),
            (winner, player) if winner == player => (say!(text, "verdict-you-win"), Mood::Won),
            _ if self.opponent == Opponent::Online => {
                (say!(text, "verdict-friend-wins"), Mood::Lost)
            }
            (Some(_), Some(_)) => (say!(text, "verdict-computer-wins"), Mood::Lost),
        }
    }

    pub fn set_minutes(&mut self, minutes: i32) {
        self.minutes = minutes.clamp(0, MOST_MINUTES.into()) as u8;
    }

    /// Applies `choice`, unless it does not fit this game.
    pub fn choose(&mut self, choice: Choice) {
        match (choice, &mut self.rules) {
            (Choice::Against { opponent }, _) => {
                self.opponent = match opponent {
                    view::Opponent::Computer => Opponent::Computer,
                    view::Opponent::Practice => Opponent::Practice,
                    view::Opponent::Friend => Opponent::Friend,
                };
            }
            (Choice::Level { level }, _) => {
                let numbered = (1..).zip(Level::ALL).find(|&(number, _)| number == level);
                self.level = numbered.map_or(self.level, |(_, level)| level);
            }
            (Choice::PlayAs { side: view::Side::White }, _) => self.side = Side::White,
            (Choice::PlayAs { side: view::Side::Black }, _) => self.side = Side::Black,
            (Choice::Board { board }, Rules::Morris(morris)) => {
                morris.board = match board {
                    BoardKind::Standard => MorrisBoard::Standard,
                    BoardKind::Diagonal => MorrisBoard::Diagonal,
                    BoardKind::Diagonal28 => MorrisBoard::Diagonal28,
                };
            }
            (Choice::Flying { on }, Rules::Morris(morris)) => morris.flying = on,
            (Choice::Pairs { on }, Rules::Morris(morris)) => morris.pairs = on,
            (Choice::QuietLimit { turns: 50 }, Rules::Morris(morris)) => {
                morris.quiet_limit = QuietLimit::Fifty;
            }
            (Choice::QuietLimit { turns: 100 }, Rules::Morris(morris)) => {
                morris.quiet_limit = QuietLimit::Hundred;
            }
            _ => {}
        }
    }
}
