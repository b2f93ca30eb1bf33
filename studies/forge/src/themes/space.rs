//! Themes about who can move where.

use millstone_engine::Prover;
use millstone_rules::{
    Phase, Points, Position,
    Side::{Black, White},
    Turn,
};

use super::{Evidence, after_quiet_key, holds};
use crate::find::Find;

/// Another stone could slide to the key's point, but that fails.
pub fn right_stone(find: &Find) -> Option<Evidence> {
    let (position, step) = (find.position(), find.step());
    let rivals = |turn: &Turn| turn.arrivals() == step.arrivals() && turn.origin() != step.origin();
    let rival = position.turns().into_iter().find(rivals)?;
    let alike = rival.capture().is_some() == find.keys[0].capture().is_some();
    (alike && position.phase(White) == Phase::Sliding)
        .then_some(Evidence { point: step.arrivals().first(), ..Evidence::turn(rival) })
}

/// After the key Black would hold, if it could skip its turn.
pub fn zugzwang(find: &Find, prover: &mut Prover) -> Option<Evidence> {
    let skipped = after_quiet_key(find)?.with_other_mover();
    // To keep a stone in hand for ever is no way of standing still.
    (skipped.hand(Black) == 0 && holds(skipped, find.budget - 1, prover)).then(Evidence::default)
}

/// The key takes a stone's last exit, and that stone never moves in the longest defence.
pub fn trap(find: &Find) -> Option<Evidence> {
    let after = after_quiet_key(find)?;
    let movable = |position: &Position| -> Points {
        position.turns().into_iter().map(Turn::origin).collect()
    };
    let beside = after.board().neighbours(find.step().arrivals().first()?);
    let shut_in = (movable(&find.position().with_other_mover()) - movable(&after)) & beside;
    let moved: Points = find.line.iter().map(|turn| turn.origin()).collect();
    let walled = |&stone: &_| (after.board().neighbours(stone) & after.empty()).is_empty();
    (shut_in - moved).iter().find(walled).map(Evidence::point)
}

/// The key leaves Black one legal turn.
pub fn squeeze(find: &Find) -> Option<Evidence> {
    let [only] = after_quiet_key(find)?.turns()[..] else { return None };
    only.origin().map(|_| Evidence::turn(only))
}

/// The key is a flight that no slide could match.
pub fn flight(find: &Find) -> Option<Evidence> {
    let near = find.position().board().neighbours(find.step().origin()?);
    (!near.covers(find.step().arrivals())).then(Evidence::default)
}

pub fn black_flies(find: &Find) -> bool {
    find.position().phase(Black) == Phase::Flying
}

/// Whether one capture would leave Black flying.
pub fn black_may_fly(find: &Find) -> bool {
    let position = find.position();
    let mut afterwards = position.turns().into_iter().map(|turn| position.after(turn));
    !black_flies(find) && afterwards.any(|next| next.phase(Black) == Phase::Flying)
}
