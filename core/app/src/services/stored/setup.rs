use std::{num::NonZeroU8, time::Duration};

use millstone_engine::{Level, Strength};
use millstone_rules::{Rules, Side};
use millstone_view::GameKind;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::by_game::{game_of, standard_rules};

pub const MOST_MINUTES: u8 = 60;
pub const MOST_INCREMENT: u8 = 60;

/// What is chosen before a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Setup {
    pub rules: Rules,
    pub opponent: Opponent,
    pub level: Level,
    /// For Match me, what the computer plays at in place of its level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub strength: Option<Strength>,
    /// The side of the person holding the device, unless two share it.
    pub side: Side,
    /// Whether each game draws that side anew.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_side_by_lot: bool,
    /// Each side's allowance; 0 for no clock.
    pub minutes: u8,
    /// The seconds that each turn earns.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub increment: Option<NonZeroU8>,
    /// Whether the clock is being set freely, even if a preset has the same figures.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_clock_custom: bool,
    /// Morris with the player's options, put by while another game is chosen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub put_by: Option<Rules>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
            strength: None,
            side: Side::White,
            is_side_by_lot: false,
            minutes: 0,
            increment: None,
            is_clock_custom: false,
            put_by: None,
        }
    }

    pub fn online(rules: Rules, side: Side) -> Setup {
        Setup { rules, side, opponent: Opponent::Online, ..Setup::first_time(game_of(rules)) }
    }

    pub fn game(&self) -> GameKind {
        game_of(self.rules)
    }

    /// Changes to another game. Morris comes back with the options that it had.
    pub fn choose_game(&mut self, game: Rules) {
        if matches!(self.rules, Rules::Morris(_)) {
            self.put_by = Some(self.rules).filter(|&rules| rules != Rules::MORRIS);
        }
        self.rules = self.put_by.take_if(|_| game == Rules::MORRIS).unwrap_or(game);
    }

    /// With its side drawn from `lot`, if it is to be drawn.
    pub fn with_side_drawn(self, lot: &mut impl Rng) -> Setup {
        let is_drawn = self.is_side_by_lot && self.opponent != Opponent::Friend;
        let side = if is_drawn { Side::BOTH[usize::from(lot.random::<bool>())] } else { self.side };
        Setup { side, ..self }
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

    /// The increment, if there is a clock to earn it on.
    pub fn earned(&self) -> Option<NonZeroU8> {
        self.allowance().and(self.increment)
    }

    pub fn set_increment(&mut self, seconds: i32) {
        self.increment = NonZeroU8::new(seconds.clamp(0, MOST_INCREMENT.into()) as u8);
    }

    pub fn set_minutes(&mut self, minutes: i32) {
        self.minutes = minutes.clamp(0, MOST_MINUTES.into()) as u8;
    }
}
