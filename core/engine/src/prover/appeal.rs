//! How strong a turn looks at a glance. It chooses among turns that the proof finds equal.

use std::cmp::Reverse;

use millstone_rules::{Game, Position, Side, Turn};

const WIN: i32 = 10_000;
const STONE: i32 = 100;
const OPEN_LINE: i32 = 8;

/// The glance takes in the reply, and the answer to that.
const GLANCE: i32 = 2;

/// The legal turns, the strongest-looking first.
pub(super) fn ranked(game: &Game) -> Vec<Turn> {
    let mut turns = game.legal_turns().to_vec();
    turns.sort_by_cached_key(|&turn| {
        let next = game.position().after(turn);
        // The opponent's worth, so lower is better. A capture now beats the same capture later.
        (worth(&next, GLANCE, -2 * WIN, 2 * WIN), Reverse(turn.capture().is_some()))
    });
    turns
}

/// The worth of `position` to the side to move, by alpha-beta search.
fn worth(position: &Position, depth: i32, mut floor: i32, ceiling: i32) -> i32 {
    let us = position.mover();
    if let Some(outcome) = position.outcome() {
        return outcome.winner().map_or(0, |side| (WIN + depth) * if side == us { 1 } else { -1 });
    }
    if depth == 0 {
        return assets(position, us) - assets(position, !us);
    }
    position.for_each_turn(|turn| {
        if floor < ceiling {
            floor = floor.max(-worth(&position.after(turn), depth - 1, -ceiling, -floor));
        }
    });
    floor
}

fn assets(position: &Position, side: Side) -> i32 {
    let (board, own, empty) = (position.board(), position.stones(side), position.empty());
    let room: u32 = own.iter().map(|stone| (board.neighbours(stone) & empty).len()).sum();
    STONE * position.remaining(side) as i32
        + OPEN_LINE * (board.closers(own) & empty).len() as i32
        + room as i32
}
