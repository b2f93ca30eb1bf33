//! How the weaker levels narrow down their turns before they think. None leaves the list empty.

use millstone_rules::{Position, Turn};
use rand::Rng;

/// Keeps the turns that close a mill; failing those, the ones that stand in the way of the
/// opponent's; failing those, all.
pub(super) fn close_or_block(position: &Position, turns: &mut Vec<Turn>) {
    let threats = position.with_other_mover().capturing_points();
    let closes = |turn: &Turn| turn.capture().is_some();
    let blocks = |turn: &Turn| !(turn.arrivals() & threats).is_empty();
    if turns.iter().any(closes) {
        turns.retain(closes);
    } else if turns.iter().any(blocks) {
        turns.retain(blocks);
        // A kukri that leaves one gap to fill another has blocked nothing.
        let is_safe = |turn: &Turn| !position.after(*turn).can_capture();
        if turns.iter().any(is_safe) {
            turns.retain(is_safe);
        }
    }
}

/// Keeps about `plain` in a hundred of the turns that take nothing, and `captures` of the others.
pub(super) fn overlook(turns: &mut Vec<Turn>, plain: u32, captures: u32, dice: &mut impl Rng) {
    let first = turns[0];
    // Whoever sees that a line closes sees every stone that it could take.
    let sees_captures = captures == 100 || dice.random_ratio(captures, 100);
    turns.retain(|&turn| match turn.capture() {
        _ if turn == first => true,
        Some(_) => sees_captures,
        None => dice.random_ratio(plain, 100),
    });
}

/// Whether the side to move is so far ahead that anyone would sit up and finish the game.
pub(super) fn is_far_ahead(position: &Position) -> bool {
    let (own, enemy) =
        (position.remaining(position.mover()), position.remaining(!position.mover()));
    // A side that can neither fly nor pass is easier to corner.
    let grounded = !position.rules().allows_flying() && !position.rules().passes_when_blocked();
    enemy <= 4 && own >= enemy + if grounded { 2 } else { 3 }
}
