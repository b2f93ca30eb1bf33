//! Exact values for the endings of standard Morris: distances with three or four kukris a side,
//! and results with up to seven.

pub mod gauge;
pub mod guess;
pub mod large;
pub mod memo;
pub mod ribbon;
mod symmetry;

use std::{cmp::Reverse, ops::Neg};

use millstone_rules::{Game, MorrisBoard, MorrisRules, NamedGame, Position, Rules, Side, Turn};
pub use symmetry::table_key;
#[cfg(feature = "lab")]
pub use symmetry::{SYMMETRIES, image};

use crate::score::WON;

/// One record for each decided position, in the order of their keys: the six low bytes of
/// [`table_key`], highest first, then the turns to the end. Draws and wins in one are left out.
static RECORDS: &[[u8; 7]] = include_bytes!("../../tables/morris.bin").as_chunks().0;

/// How an endgame goes with perfect play, in turns of both sides, the draw limits aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EndgameResult {
    /// The side to move wins.
    Win(u32),
    /// The side to move loses.
    Loss(u32),
    /// Neither side can force a win.
    Draw,
}

impl EndgameResult {
    pub(crate) fn value(self) -> i32 {
        match self {
            EndgameResult::Win(turns) => WON - turns as i32,
            EndgameResult::Loss(turns) => turns as i32 - WON,
            EndgameResult::Draw => 0,
        }
    }
}

/// How an endgame goes for the side to move with perfect play, the draw limits aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Theory {
    /// It loses.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// It wins.
    Win,
}

impl Neg for Theory {
    type Output = Theory;

    fn neg(self) -> Theory {
        match self {
            Theory::Loss => Theory::Win,
            Theory::Draw => Theory::Draw,
            Theory::Win => Theory::Loss,
        }
    }
}

/// Looks `position` up in the small tables, which have three or four kukris a side.
///
/// ```
/// use millstone_engine::{EndgameResult, probe};
/// use millstone_rules::{Position, Rules};
///
/// let position = Position::read(Rules::MORRIS, ".../.../WBB/..WW../..B/.../... b 0 0 0")?;
/// assert_eq!(probe(&position), Some(EndgameResult::Win(25)));
/// # Ok::<(), millstone_rules::PositionError>(())
/// ```
#[inline]
pub fn probe(position: &Position) -> Option<EndgameResult> {
    if !is_solved(position.rules()) {
        return None;
    }
    let fits = |side| position.hand(side) == 0 && matches!(position.stones(side).len(), 3 | 4);
    Side::BOTH.into_iter().all(fits).then(|| look_up(position))
}

/// Whether the tables hold under `rules`. Every game and option is named, so that a new one
/// does not compile until someone has decided.
#[inline]
pub(crate) fn is_solved(rules: Rules) -> bool {
    match rules {
        Rules::Dara | Rules::Named(NamedGame::Doki) => false,
        // Their diagonals make other mills.
        Rules::Named(NamedGame::Twelve | NamedGame::Morabaraba) => false,
        // Once both hands are empty, it is standard Morris.
        Rules::Named(NamedGame::Lasker) => true,
        // Pairs are over before an endgame, and the tables leave the draw limits aside.
        Rules::Morris(MorrisRules { board, flying, pairs: _, quiet_limit: _ }) => {
            board == MorrisBoard::Standard && flying
        }
    }
}

fn look_up(position: &Position) -> EndgameResult {
    let (own, enemy) = (position.stones(position.mover()), position.stones(!position.mover()));
    if enemy.len() == 3 && position.can_capture() {
        return EndgameResult::Win(1);
    }
    let key_of = |&[a, b, c, d, e, f, _]: &[u8; 7]| u64::from_be_bytes([0, 0, a, b, c, d, e, f]);
    match RECORDS.binary_search_by_key(&table_key(own, enemy), key_of) {
        // The winner makes the last turn, so an odd distance is a win.
        Ok(found) => match u32::from(RECORDS[found][6]) {
            turns if turns % 2 == 1 => EndgameResult::Win(turns),
            turns => EndgameResult::Loss(turns),
        },
        Err(_) => EndgameResult::Draw,
    }
}

/// In a drawn ending, the turn that holds the draw and leaves the most replies that lose.
/// Among equals it takes the one whose losses lie deepest, where they are hardest to see.
pub(crate) fn most_testing(game: &Game, turns: &[Turn]) -> Option<Turn> {
    let position = game.position();
    if probe(position)? != EndgameResult::Draw {
        return None;
    }
    let holds = |turn: &Turn| probe(&position.after(*turn)) == Some(EndgameResult::Draw);
    turns.iter().copied().filter(holds).min_by_key(|&turn| {
        let next = position.after(turn);
        let seen = game.repeatable().iter().filter(|earlier| earlier.key() == next.key()).count();
        let (mut losing, mut depth) = (0, 0);
        next.for_each_turn(|reply| {
            if let Some(EndgameResult::Win(turns)) = probe(&next.after(reply)) {
                (losing, depth) = (losing + 1, depth + turns);
            }
        });
        let ends_the_game = seen >= 2;
        (ends_the_game, Reverse(losing), Reverse(depth), seen)
    })
}
