//! Themes that turn on a slide which Dara forbids.

use millstone_engine::Prover;
use millstone_rules::{
    BySide, IllegalTurn, Position, Setup,
    Side::{Black, White},
    Slide, Turn,
};

use super::{Evidence, after_quiet_key, holds};
use crate::find::Find;

/// The key makes three, beside a slide that would make four.
pub fn own_four(find: &Find) -> Option<Evidence> {
    let position = find.position();
    let mut slides = position.empty().iter().flat_map(|to| {
        let beside = position.board().neighbours(to).iter();
        beside.map(move |from| Turn::Move { from, to, capture: None })
    });
    let slide = slides.find(|&slide| position.play(slide) == Err(IllegalTurn::MakesFour))?;
    find.keys[0].capture().map(|_| Evidence::turn(slide))
}

/// Going straight back would close a line and win as soon, but for the ban.
pub fn own_ban(find: &Find, prover: &mut Prover) -> Option<Evidence> {
    let (free, returns) = lift_ban(find.position())?;
    let wins = |&turn: &Turn| {
        let after = free.after(turn);
        let mut replies = after.turns().into_iter();
        turn.capture().is_some() && replies.all(|r| !holds(after.after(r), find.budget - 1, prover))
    };
    returns.into_iter().find(wins).map(Evidence::turn)
}

/// Going straight back would save Black from the key, but for the ban.
pub fn enemy_ban(find: &Find, prover: &mut Prover) -> Option<Evidence> {
    let (free, returns) = lift_ban(&after_quiet_key(find)?)?;
    let saves = |&turn: &Turn| holds(free.after(turn), find.budget - 1, prover);
    returns.into_iter().find(saves).map(Evidence::turn)
}

/// The position without the mover's ban, and the turns that this frees.
fn lift_ban(position: &Position) -> Option<(Position, Vec<Turn>)> {
    let mover = position.mover();
    let Slide { from, to } = position.last_slide(mover)?;
    let setup = Setup {
        rules: position.rules(),
        stones: BySide { white: position.stones(White), black: position.stones(Black) },
        hands: BySide::default(),
        mover,
        quiet: position.quiet(),
        last_slides: BySide::from_fn(|side| position.last_slide(side).filter(|_| side != mover)),
    };
    let free = Position::try_from(setup).ok()?;
    let back = Turn::Move { from: to, to: from, capture: None };
    Some((free, free.turns().into_iter().filter(|t| t.with_capture(None) == back).collect()))
}
