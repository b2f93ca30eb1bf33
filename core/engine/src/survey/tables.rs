//! The endgame tables, corrected for the draws that one game is heading for.

use std::{cmp::Reverse, collections::BTreeMap};

use millstone_rules::{Game, Position, Turn};

use crate::{
    EndgameResult, Theory,
    endgame::memo::Memo,
    probe,
    score::{WON, delayed},
    search::Path,
    supplement,
};

/// How many positions may be opened to learn whether a win comes before a draw.
const BUDGET: usize = 4_000;

pub(super) struct Tables {
    path: Path,
    /// The results of the positions that would draw by coming up once more.
    repeats: Vec<i32>,
    /// By a position's digest and its no-progress count.
    opened: BTreeMap<(u64, u16), i32>,
    memo: Memo<4096>,
}

impl Tables {
    pub fn new(game: &Game) -> Tables {
        let path = Path::new(game);
        let twice = game.repeatable().iter().filter(|it| path.has_seen_twice(it.digest()));
        let repeats = twice.filter_map(probe).map(EndgameResult::value).collect();
        Tables { path, repeats, opened: BTreeMap::new(), memo: Memo::default() }
    }

    /// The exact value of `turn` for the side that makes it, if it can be known. 0 is a draw.
    pub fn value_of(&mut self, position: &Position, turn: Turn) -> Option<i32> {
        let next = position.after(turn);
        Some(delayed(-self.value(&next)?, 1))
    }

    /// The result of `position` by the large tables, whatever the draw rules say.
    pub fn theory(&mut self, position: &Position) -> Option<Theory> {
        supplement::tables(position.rules())?.theory(position, &mut self.memo)
    }

    /// Whether the game ends on reaching `position`.
    pub fn ends_at(&self, position: &Position) -> bool {
        position.outcome().is_some()
            || self.path.turns_left(position) == 0
            || self.path.has_seen_twice(position.digest())
    }

    fn value(&mut self, position: &Position) -> Option<i32> {
        if self.ends_at(position) {
            let is_lost = position.outcome().is_some_and(|outcome| outcome.winner().is_some());
            return Some(if is_lost { -WON } else { 0 });
        }
        let Some(result) = probe(position) else {
            // The large tables have no distances, and so no exact value for a win.
            return (self.theory(position)? == Theory::Draw).then_some(0);
        };
        let (EndgameResult::Win(turns) | EndgameResult::Loss(turns)) = result else {
            return Some(0);
        };
        // A shortest win passes only through positions that are closer to the end.
        let may_repeat = self.repeats.iter().any(|other| other.abs() > result.value().abs());
        if turns > self.path.turns_left(position) {
            if position.remaining(position.mover()) + position.remaining(!position.mover()) == 6 {
                // Between threes the only capture is the last turn, so nothing restarts the count.
                return Some(0);
            }
        } else if !may_repeat {
            return Some(result.value());
        }
        self.open(position, result)
    }

    /// Tries the turns of a position that is decided unless a draw rule comes first.
    fn open(&mut self, position: &Position, result: EndgameResult) -> Option<i32> {
        let key = (position.digest(), position.quiet());
        if let Some(&value) = self.opened.get(&key) {
            return Some(value);
        }
        if self.opened.len() >= BUDGET {
            return None;
        }
        // The draw rules can only turn a result into a draw, or put it off.
        let wins = matches!(result, EndgameResult::Win(_));
        let (mut best, ceiling) = if wins { (0, result.value()) } else { (-WON, 0) };
        for turn in best_first(position, &position.turns()) {
            let lets_go = matches!(probe(&position.after(turn)), Some(it) if it.value() >= 0);
            if best < ceiling && !(wins && lets_go) {
                best = best.max(self.value_of(position, turn)?);
            }
        }
        self.opened.insert(key, best);
        Some(best)
    }
}

/// `turns` as the tables rank them, so that the budget goes to those that matter.
pub(super) fn best_first(position: &Position, turns: &[Turn]) -> Vec<Turn> {
    let mut turns = turns.to_vec();
    turns.sort_by_cached_key(|&turn| {
        Reverse(probe(&position.after(turn)).map_or(WON, |it| -it.value()))
    });
    turns
}
