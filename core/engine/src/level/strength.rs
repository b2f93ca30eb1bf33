//! A computer player of any strength, and the rule by which it follows a person's.

use std::cmp::Ordering;

use millstone_rules::Game;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::skill::{Skill, shuffled_turns};
use crate::{knowledge::Aids, search::SearchOptions};

/// The skill at some strengths. Between them it is blended. Noise stays low throughout, so that it
/// errs by what it does not see, and never by choosing a turn that it knows to be bad.
const WAYPOINTS: [(u16, Skill); 10] = [
    (0, Skill { notices_captures: 0, ..Skill::casual(1, 0, 20) }),
    (150, Skill { notices_captures: 10, ..Skill::casual(1, 1, 20) }),
    (400, Skill { notices_captures: 75, ..Skill::casual(1, 8, 20) }),
    (700, Skill::casual(1, 45, 20)),
    (1000, Skill::casual(2, 65, 20)),
    (1300, Skill::casual(3, 90, 20)),
    (1550, Skill::casual(5, 100, 10)),
    (1700, Skill { depth: 16, nodes: 150_000, ..Skill::FULL }),
    (1850, Skill::FULL),
    (Strength::MOST, Skill::FULL),
];

/// From here up, a player knows how to finish a game that it is winning.
const FINISHES: u16 = 300;

/// A match moves the strength by at most and at least this much.
const LONGEST_STEP: u16 = 400;
const SHORTEST_STEP: u16 = 50;
/// So many results in a row show that the strength is off, and lengthen the step again.
const STREAK: u32 = 3;

/// How well the computer plays, from a newcomer who sees next to nothing up to Master.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Strength(u16);

impl Strength {
    const MOST: u16 = 2_000;

    /// How far up the range it is, in per cent.
    pub fn percent(self) -> u16 {
        self.0.min(Strength::MOST) / (Strength::MOST / 100)
    }

    /// Whether it plays better with the [supplements](crate::Supplement).
    pub fn uses_supplements(self) -> bool {
        WAYPOINTS.iter().any(|&(strength, skill)| strength <= self.0 && skill.aids == Aids::All)
    }

    pub(crate) fn search_options(self, game: &Game, seed: u64) -> (SearchOptions, u64) {
        let (turns, mut dice) = shuffled_turns(game, seed);
        let skill = self.skill(&mut dice);
        let skill = if self.0 >= FINISHES { skill.in_position(game.position()) } else { skill };
        skill.search_options(game, turns, &mut dice)
    }

    fn skill(self, dice: &mut impl Rng) -> Skill {
        let next = WAYPOINTS.iter().position(|&(strength, _)| strength > self.0);
        let Some(next) = next else { return Skill::FULL };
        let [(from, low), (to, high)] = [WAYPOINTS[next - 1], WAYPOINTS[next]];
        let (way, span) = (u64::from(self.0 - from), u64::from(to - from));
        // Rounding by lot lets a depth lie between two whole numbers.
        let lot = dice.random_range(0..span);
        let blend = |low: u64, high: u64| (low * (span - way) + high * way + lot) / span;
        let small = |low: u32, high: u32| blend(low.into(), high.into()) as u32;
        Skill {
            depth: small(low.depth, high.depth),
            nodes: blend(low.nodes, high.nodes),
            notices: small(low.notices, high.notices),
            notices_captures: small(low.notices_captures, high.notices_captures),
            ..low
        }
    }
}

/// Finds the strength against which a player wins half of their games.
///
/// Each win raises the strength by a step, and each loss lowers it. The step halves whenever the
/// results turn, so it homes in quickly and then stays close.
///
/// ```
/// use std::cmp::Ordering;
/// use millstone_engine::Matcher;
///
/// let first = Matcher::default();
/// let (won, lost) = (Ordering::Greater, Ordering::Less);
/// assert!(first.after(won).strength() > first.after(won).after(lost).strength());
/// assert!(first.after(won).after(lost).strength() > first.strength());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Matcher {
    strength: Strength,
    step: u16,
    /// The player's wins in a row, or below zero their losses.
    streak: i32,
    games: u32,
}

impl Default for Matcher {
    fn default() -> Matcher {
        Matcher { strength: Strength(550), step: LONGEST_STEP, streak: 0, games: 0 }
    }
}

impl Matcher {
    /// For the next game.
    pub fn strength(self) -> Strength {
        self.strength
    }

    /// How many games it has learnt from.
    pub fn games(self) -> u32 {
        self.games
    }

    /// After a game in which the player's `result` was greater than the computer's, equal or less.
    pub fn after(self, result: Ordering) -> Matcher {
        let (way, games) = (result as i32, self.games.saturating_add(1));
        let (streak, step) = match way * self.streak.signum() {
            _ if way == 0 => return Matcher { games, ..self },
            -1 => (way, self.step / 2),
            _ => (self.streak.saturating_add(way), self.step),
        };
        let step =
            if streak.unsigned_abs() >= STREAK { step.saturating_add(step / 2) } else { step };
        let step = step.clamp(SHORTEST_STEP, LONGEST_STEP);
        let strength = self.strength.0.saturating_add_signed(way as i16 * step as i16);
        Matcher { strength: Strength(strength.min(Strength::MOST)), step, streak, games }
    }
}
