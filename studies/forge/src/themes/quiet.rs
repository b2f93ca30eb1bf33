//! Themes whose key takes nothing, and makes or meets a threat.

use millstone_rules::{
    Point, Points, Position,
    Side::{Black, White},
};

use super::{Evidence, after_quiet_key, can_reach};
use crate::find::{Find, threats};

/// The key makes one threat, on a point that Black cannot reach, and no reply stops it.
pub fn out_of_reach(find: &Find) -> Option<Evidence> {
    let (after, gap) = lone_threat(find)?;
    let certain = !can_reach(&after, gap) && outlasts_every_reply(&after, gap.into());
    certain.then(|| Evidence::point(gap))
}

/// The key makes two threats. Black can block one, but no reply stops both.
pub fn fork(find: &Find) -> Option<Evidence> {
    let (after, gaps) = first_threats(find)?;
    let [one, other] = gaps.iter().collect::<Vec<_>>()[..] else { return None };
    let blockable = can_reach(&after, one) || can_reach(&after, other);
    (blockable && outlasts_every_reply(&after, gaps))
        .then_some(Evidence { other_point: Some(other), ..Evidence::point(one) })
}

/// The key makes one threat, and Black's longest defence is to block it.
pub fn tempo(find: &Find) -> Option<Evidence> {
    let (_, gap) = lone_threat(find)?;
    let blocks = find.budget > 2 && find.line[1].arrivals().contains(gap);
    blocks.then_some(Evidence { point: Some(gap), ..Evidence::turn(find.line[1]) })
}

/// The key leaves a line, and White goes on to close it again on the same point.
pub fn relay(find: &Find) -> Option<Evidence> {
    let (after, from) = (after_quiet_key(find)?, find.step().origin()?);
    let lined_up = after.board().lined_up(find.position().stones(White));
    let mut later = find.line.iter().step_by(2);
    let closed_again = later.any(|turn| turn.capture().is_some() && turn.arrivals().contains(from));
    (lined_up.contains(from) && threats(&after, White).contains(from) && closed_again)
        .then(|| Evidence::point(from))
}

/// The key stands on the point where Black was about to close a line.
pub fn block(find: &Find) -> Option<Evidence> {
    let after = after_quiet_key(find)?;
    let gap = (threats(find.position(), Black) & find.step().arrivals()).first()?;
    threats(&after, Black).is_empty().then(|| Evidence::point(gap))
}

/// The key threatens no capture, and its stone ends up in the first line that White closes.
pub fn preparation(find: &Find) -> Option<Evidence> {
    let (after, gaps) = first_threats(find)?;
    let (mut position, stone) = (after, find.step().arrivals());
    for &turn in &find.line[1..] {
        position = position.after(turn);
        if position.mover() == Black && turn.capture().is_some() {
            let serves = position.board().lined_up(position.stones(White)).covers(stone);
            return (gaps.is_empty() && serves).then(Evidence::default);
        }
    }
    None
}

/// White could capture at once, but that fails.
pub fn patience(find: &Find) -> Option<Evidence> {
    after_quiet_key(find)?;
    find.position().turns().into_iter().find(|turn| turn.capture().is_some()).map(Evidence::turn)
}

/// The key lets Black capture, and Black's longest defence does.
pub fn sacrifice(find: &Find) -> Option<Evidence> {
    after_quiet_key(find)?;
    find.line[1].capture().map(|_| Evidence::turn(find.line[1]))
}

/// The position after a quiet key and White's threats in it, if White had none before.
fn first_threats(find: &Find) -> Option<(Position, Points)> {
    let after = after_quiet_key(find)?;
    threats(find.position(), White).is_empty().then(|| (after, threats(&after, White)))
}

fn lone_threat(find: &Find) -> Option<(Position, Point)> {
    let (after, gaps) = first_threats(find)?;
    gaps.first().filter(|_| gaps.len() == 1).map(|gap| (after, gap))
}

fn outlasts_every_reply(position: &Position, gaps: Points) -> bool {
    let mut afterwards = position.turns().into_iter().map(|reply| position.after(reply));
    afterwards.all(|next| !(threats(&next, White) & gaps).is_empty())
}
