//! The positions that a large network learns from, and what it is told about each.

use std::iter;

use anyhow::Context;
use millstone_engine::EndgameResult;
use millstone_rules::{Position, Rules, Side};
use rand::{
    Rng,
    seq::{IndexedRandom, SliceRandom},
};

use super::{
    samples::{self, Packed},
    truth,
};
use crate::{
    fit::Sample,
    oracle::{Oracle, Sizes, Stones, result, worth},
};

/// With an oracle, so many lessons in a hundred come straight from the games, so many from near
/// the end of their placing, and so many from play that goes on from there. The rest are endings.
const FROM_GAMES: usize = 30;
const FROM_PLACING: usize = 28;
const FROM_SLIDING: usize = 20;
/// The kukris of the endings, in which a win takes the most care.
const ENDINGS: [(u32, u32); 9] =
    [(6, 4), (6, 4), (6, 5), (6, 5), (6, 6), (7, 3), (7, 4), (7, 5), (7, 6)];
/// One turn in this many of such play is random, which is how a drawn game gets decided.
const STRAY_EVERY: u32 = 10;
const LONGEST_PLAY: usize = 40;

#[derive(Clone, Copy)]
pub enum Label {
    /// The share of a win that the games gave.
    Played(f32),
    /// The logarithm of the odds that the oracle gives.
    Known(f32),
}

pub struct Source {
    pub rules: Rules,
    pub games: Vec<Packed>,
    pub oracle: Option<Oracle>,
}

impl Source {
    /// About `count` lessons, in a random order.
    pub fn draw(
        &self,
        count: usize,
        dice: &mut impl Rng,
    ) -> anyhow::Result<Vec<(Position, Label)>> {
        let played = if self.oracle.is_some() { count * FROM_GAMES / 100 } else { count };
        let samples = self.samples(played, dice)?;
        let mut lessons: Vec<_> =
            samples.iter().map(|it| (it.position, Label::Played(it.expectation))).collect();
        if let Some(oracle) = &self.oracle {
            let late =
                Vec::from_iter(samples.iter().map(|it| it.position).filter(|it| in_hand(it) <= 4));
            let start =
                |dice: &mut _| late.choose(dice).copied().context("no game ends its placing");
            let mut known = Vec::new();
            while known.len() < count * FROM_PLACING / 100 {
                known.push(wandered(start(dice)?, dice));
            }
            while known.len() < count * (FROM_PLACING + FROM_SLIDING) / 100 {
                play_on(wandered(start(dice)?, dice), oracle, dice, &mut known);
            }
            while known.len() < count - played {
                play_on(slow_win(oracle, dice), oracle, dice, &mut known);
            }
            let label = |position| Some((position, Label::Known(truth::logit(oracle, &position)?)));
            lessons.extend(known.into_iter().filter(|it| it.outcome().is_none()).filter_map(label));
            lessons.shuffle(dice);
        }
        for (position, _) in &mut lessons {
            *position =
                position.mapped(position.board().symmetries().choose(dice).expect("the identity"));
        }
        Ok(lessons)
    }

    fn samples(&self, count: usize, dice: &mut impl Rng) -> anyhow::Result<Vec<Sample>> {
        // All are fetched before any is unpacked, so that the waits for memory overlap.
        let packed: Option<Vec<Packed>> =
            (0..count).map(|_| self.games.choose(dice).copied()).collect();
        let unpack =
            |packed| samples::unpack(packed, self.rules).context("the games are of other rules");
        packed.context("there are no games")?.iter().map(unpack).collect()
    }
}

fn in_hand(position: &Position) -> u8 {
    position.hand(Side::White) + position.hand(Side::Black)
}

/// A few random turns on, as a search would come upon, with at most two kukris left to place.
fn wandered(mut position: Position, dice: &mut impl Rng) -> Position {
    for _ in 0..in_hand(&position).saturating_sub(2) + dice.random_range(0..=3) {
        position = position.turns().choose(dice).map_or(position, |&turn| position.after(turn));
    }
    position
}

/// A random ending that is won, and not at once.
fn slow_win(oracle: &Oracle, dice: &mut impl Rng) -> Position {
    let &(mover, waiting) = ENDINGS.choose(dice).expect("there are some");
    let mut endings = iter::repeat_with(|| Stones::random(Sizes { mover, waiting }, dice));
    let is_slow_win =
        |&stones: &Stones| matches!(result(oracle.distance(stones)), EndgameResult::Win(15..));
    endings.find(is_slow_win).expect("it goes on until it finds one").position()
}

/// Plays on almost perfectly, and adds each position to `met`, and one that it could have led to.
fn play_on(mut position: Position, oracle: &Oracle, dice: &mut impl Rng, met: &mut Vec<Position>) {
    for _ in 0..LONGEST_PLAY {
        let mut turns = position.turns();
        turns.shuffle(dice);
        let Some(&stray) = turns.first() else { return };
        met.extend([position, position.after(stray)]);
        let leaves = |&turn: &_| oracle.distance_of(&position.after(turn)).map(worth);
        let strays = Stones::of(&position).is_none() || dice.random_ratio(1, STRAY_EVERY);
        let best = if strays { None } else { turns.into_iter().min_by_key(leaves) };
        position = position.after(best.unwrap_or(stray));
    }
}
