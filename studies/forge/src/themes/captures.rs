//! Themes whose key closes a line.

use millstone_rules::{
    Point, Points, Position,
    Side::{Black, White},
};

use super::{Evidence, can_reach};
use crate::find::{Find, threats};

/// The key wins on the spot.
pub fn line(find: &Find) -> Option<Evidence> {
    (find.budget == 1).then(Evidence::default)
}

/// The key wins on the spot, while another open pair has no third stone next to its gap.
pub fn third_stone(find: &Find) -> Option<Evidence> {
    let (position, own) = (find.position(), find.position().stones(White));
    let gaps = (position.board().closers(own) & position.empty()) - find.step().arrivals();
    let lacks_a_third = |&gap: &Point| {
        let mut beside = (position.board().neighbours(gap) & own).iter();
        beside.all(|stone| !position.board().closers(own - stone).contains(gap))
    };
    line(find).and(gaps.iter().find(lacks_a_third)).map(Evidence::point)
}

/// The key captures and makes a new threat, whichever stone it takes.
pub fn chain(find: &Find) -> Option<Evidence> {
    find.keys[0].capture()?;
    let position = find.position();
    let afterwards = find.keys.iter().map(|&key| threats(&position.after(key), White));
    let fresh = afterwards.reduce(|common, more| common & more)? - threats(position, White);
    (fresh & position.empty()).first().map(Evidence::point)
}

/// The key steps from one mill into another.
pub fn double_mill(find: &Find) -> Option<Evidence> {
    let (position, from) = (find.position(), find.step().origin()?);
    find.keys[0].capture()?;
    let in_mills = position.board().lined_up(position.stones(White));
    (find.budget > 1 && in_mills.contains(from)).then(|| Evidence::point(from))
}

/// A line could be closed on another point too, but that fails.
pub fn right_line(find: &Find) -> Option<Evidence> {
    find.keys[0].capture()?;
    let mut captures = find.position().turns().into_iter().filter(|t| t.capture().is_some());
    captures.find(|turn| turn.arrivals() != find.step().arrivals()).map(Evidence::turn)
}

/// Only one capture wins: that of the stone standing where the next line closes.
pub fn take_blocker(find: &Find) -> Option<Evidence> {
    let (taken, after) = only_capture(find)?;
    threats(&after, White).contains(taken).then(|| Evidence::point(taken))
}

/// Only one capture wins: that of the last stone able to block the next line.
pub fn take_guard(find: &Find) -> Option<Evidence> {
    let (taken, after) = only_capture(find)?;
    let guarded = threats(&after, White) & after.board().neighbours(taken);
    let spared = find.position().after(find.step());
    let could_block = |gap| {
        spared.turns().iter().any(|t| t.origin() == Some(taken) && t.arrivals().contains(gap))
    };
    let gap = guarded.iter().find(|&gap| could_block(gap) && !can_reach(&after, gap))?;
    Some(Evidence { other_point: Some(gap), ..Evidence::point(taken) })
}

/// Only one capture wins, and it ends Black's threat to close a line.
pub fn take_attacker(find: &Find) -> Option<Evidence> {
    let (taken, after) = only_capture(find)?;
    let spared = find.position().after(find.step());
    let gap = (threats(find.position(), Black) & threats(&spared, Black)).first()?;
    let ended = threats(&after, Black) == Points::NONE;
    ended.then_some(Evidence { other_point: Some(gap), ..Evidence::point(taken) })
}

/// The stone to take and the position afterwards, if there is a choice with one right answer.
fn only_capture(find: &Find) -> Option<(Point, Position)> {
    let &[key] = &find.keys[..] else { return None };
    let is_choice = find.position().capturable().len() > 1;
    key.capture().filter(|_| is_choice).map(|taken| (taken, find.position().after(key)))
}
