//! Who wins each sliding position of standard Morris with up to seven kukris a side.
//!
//! Three things make 1.8 billion results small. Only losses are stored, since a win is a turn that
//! leaves one. Only half of the positions are, since a turn of each side leads from any other to
//! those. And a network guesses, so that only its errors take room: a filter picks out every
//! position that it gets wrong and a few more, and one bit for each of those says which it is.

use millstone_rules::{Points, Position, Side, Turns};

use super::{Theory, guess::Guesser, is_solved, memo::Memo, ribbon::Ribbon, table_key};
use crate::evaluation::parity;

/// The most kukris a side.
pub const MOST_STONES: u32 = 7;

/// Its bytes are the guesser, the filter and the errors.
#[derive(Debug)]
pub struct LargeTables {
    guesser: Guesser,
    filter: Ribbon,
    errors: Ribbon,
}

impl LargeTables {
    /// Takes the tables off the front of `bytes`, if there are enough.
    pub fn read(bytes: &mut &'static [u8]) -> Option<LargeTables> {
        let guesser = Guesser::read(bytes)?;
        Some(LargeTables { guesser, filter: Ribbon::read(bytes)?, errors: Ribbon::read(bytes)? })
    }

    /// The result of `position`, if they cover it. It can take hundreds of look-ups.
    pub fn theory<const N: usize>(
        &self,
        position: &Position,
        memo: &mut Memo<N>,
    ) -> Option<Theory> {
        covers(position).then(|| {
            if self.is_won(position, memo) {
                Theory::Win
            } else if self.is_lost(position, memo) {
                Theory::Loss
            } else {
                Theory::Draw
            }
        })
    }

    /// Whether the side to move has lost, if one look-up can tell.
    #[inline]
    pub fn stored_loss(&self, position: &Position) -> Option<bool> {
        let (own, enemy) = (position.stones(position.mover()), position.stones(!position.mover()));
        (covers(position) && is_stored(own) && own.len().min(enemy.len()) >= 3).then(|| {
            let key = table_key(own, enemy);
            let guess = self.guesser.guess(key);
            let is_doubted = filter_keys(key, guess.sureness).all(|key| self.filter.get(key));
            guess.is_lost != (is_doubted && self.errors.get(key))
        })
    }

    /// Whether the side to move has lost a position that they cover.
    pub(crate) fn is_lost<const N: usize>(&self, position: &Position, memo: &mut Memo<N>) -> bool {
        let all_turns_lose = |memo: &mut Memo<N>| {
            captures_first(position)
                .into_iter()
                .all(|turn| self.is_won(&position.after(turn), memo))
        };
        position.outcome().is_some()
            || memo.is_lost(position, |memo| {
                self.stored_loss(position).unwrap_or_else(|| all_turns_lose(memo))
            })
    }

    fn is_won<const N: usize>(&self, position: &Position, memo: &mut Memo<N>) -> bool {
        captures_first(position).into_iter().any(|turn| self.is_lost(&position.after(turn), memo))
    }
}

/// They are the likeliest to settle a question.
fn captures_first(position: &Position) -> Turns {
    let mut turns = position.turns();
    turns.sort_by_key(|turn| turn.capture().is_none());
    turns
}

/// Whether the positions are stored in which the side to move has `own`. Each of its slides
/// changes the answer, but a flight may not.
#[inline]
pub fn is_stored(own: Points) -> bool {
    own.len() == 3 || parity(own) == 0
}

/// The keys that the filter holds for a wrong guess. The surer a guess, the more of them, so that
/// fewer right ones pass by chance.
pub fn filter_keys(key: u64, sureness: u8) -> impl Iterator<Item = u64> {
    (0..sureness).map(move |nth| key << 8 | u64::from(nth))
}

#[inline]
fn covers(position: &Position) -> bool {
    let fits = |side| position.hand(side) == 0 && position.stones(side).len() <= MOST_STONES;
    is_solved(position.rules()) && Side::BOTH.into_iter().all(fits)
}
