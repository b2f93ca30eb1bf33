//! What the oracle's values are worth to a network.

use millstone_rules::{Position, Side};

use crate::oracle::{DRAW, Oracle, worth};

/// With up to this many kukris left to place, every way to place them is looked up.
const LOOKED_UP: u8 = 3;

/// The logarithm of the odds that the side to move wins `position`, if the oracle can tell. A long
/// win counts for less: it is harder to play, and the network should lead towards the end.
pub fn logit(oracle: &Oracle, position: &Position) -> Option<f32> {
    let in_hand: u8 = Side::BOTH.into_iter().map(|side| position.hand(side)).sum();
    let worth = (in_hand <= LOOKED_UP).then(|| best(oracle, position, -i32::MAX, i32::MAX))?;
    let distance = f32::from(DRAW) - worth.abs() as f32;
    Some(worth.signum() as f32 * (1.0 + 120.0 / (distance + 18.0)))
}

/// The [`worth`] of `position` between `floor` and `ceiling`. Placements add nothing to a distance.
fn best(oracle: &Oracle, position: &Position, mut floor: i32, ceiling: i32) -> i32 {
    if let Some(distance) = oracle.distance_of(position) {
        return worth(distance);
    }
    for turn in position.turns() {
        floor = floor.max(-best(oracle, &position.after(turn), -ceiling, -floor));
        if floor >= ceiling {
            break;
        }
    }
    floor
}
