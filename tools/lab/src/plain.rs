//! A yardstick: fixed-depth alpha-beta over an evaluation that anyone would think of first.

use millstone_rules::{Game, Outcome, Position, Side, Turn};
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

const WON: i32 = 100_000;

/// The best turn at `depth`; `seed` decides between equals.
pub fn best_turn(game: &Game, depth: u32, seed: u64) -> Option<Turn> {
    let mut turns = game.legal_turns();
    turns.shuffle(&mut ChaCha8Rng::seed_from_u64(seed ^ game.turns().len() as u64));
    let (mut alpha, mut best) = (-2 * WON, None);
    for turn in turns {
        let value = -search(&game.position().after(turn), depth - 1, -2 * WON, -alpha);
        if value > alpha {
            (alpha, best) = (value, Some(turn));
        }
    }
    best
}

fn search(position: &Position, depth: u32, mut alpha: i32, beta: i32) -> i32 {
    match position.outcome() {
        Some(Outcome::Win(..)) => return -WON - depth as i32,
        Some(Outcome::Draw(_)) => return 0,
        None if depth == 0 => {
            return worth(position, position.mover()) - worth(position, !position.mover());
        }
        None => {}
    }
    let mut turns = position.turns();
    turns.sort_by_key(|turn| turn.capture().is_none());
    for turn in turns {
        alpha = alpha.max(-search(&position.after(turn), depth - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// 100 a stone, in hand too. For each stone, 4 for every line that it shares with one friend and
/// one empty point, and 3 for every empty neighbour.
fn worth(position: &Position, side: Side) -> i32 {
    let (board, own, empty) = (position.board(), position.stones(side), position.empty());
    let lines = board.lines().iter();
    let open_twos = lines.filter(|&&line| (line & own).len() == 2 && !(line & empty).is_empty());
    let room: u32 = own.iter().map(|stone| (board.neighbours(stone) & empty).len()).sum();
    (100 * position.remaining(side) + 2 * 4 * open_twos.count() as u32 + 3 * room) as i32
}

#[cfg(test)]
mod tests {
    use millstone_rules::Rules;

    use super::*;

    #[test]
    fn a_pair_in_the_corner_has_one_open_line_and_three_empty_neighbours() {
        let text = "WW..../....../....../....../....BB w 10 10 0 - -";
        let position = Position::read(Rules::Dara, text).unwrap();
        assert_eq!(worth(&position, Side::White), 1200 + 2 * 4 + 3 * 3);
    }
}
