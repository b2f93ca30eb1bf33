//! What a study can teach. Each theme is a fact that is checked on the board.
//!
//! The *key* is the one winning first step. A *threat* is a point on which a side could close a
//! line if it were to move.

mod captures;
mod forbidden;
mod quiet;
mod space;

use millstone_engine::{Proof, Prover, Stop};
use millstone_rules::{Game, Point, Position, Turn};
use millstone_studies::Theme;

use crate::find::Find;

/// Whether `theme` explains a blockade. A lesson about captures would miss the point of one.
pub fn is_about_space(theme: Theme) -> bool {
    matches!(
        theme,
        Theme::Blockade | Theme::Trap | Theme::Squeeze | Theme::Zugzwang | Theme::Placing
    )
}

/// What shows that `theme` is true of `find`, if it is.
pub fn evidence(theme: Theme, find: &Find, prover: &mut Prover) -> Option<Evidence> {
    match theme {
        Theme::Line => captures::line(find),
        Theme::ThirdStone => captures::third_stone(find),
        Theme::Chain => captures::chain(find),
        Theme::DoubleMill => captures::double_mill(find),
        Theme::RightLine => captures::right_line(find),
        Theme::TakeBlocker => captures::take_blocker(find),
        Theme::TakeGuard => captures::take_guard(find),
        Theme::TakeAttacker => captures::take_attacker(find),
        Theme::OwnFour => forbidden::own_four(find),
        Theme::OwnBan => forbidden::own_ban(find, prover),
        Theme::EnemyBan => forbidden::enemy_ban(find, prover),
        Theme::OutOfReach => quiet::out_of_reach(find),
        Theme::Fork => quiet::fork(find).filter(|_| !space::black_flies(find)),
        Theme::FlierFork => quiet::fork(find).filter(|_| space::black_flies(find)),
        Theme::Tempo => quiet::tempo(find),
        Theme::Relay => quiet::relay(find),
        Theme::Block => quiet::block(find),
        Theme::Preparation => quiet::preparation(find),
        Theme::Patience => quiet::patience(find),
        Theme::KeepGrounded => quiet::patience(find).filter(|_| space::black_may_fly(find)),
        Theme::Sacrifice => quiet::sacrifice(find),
        Theme::RightStone => space::right_stone(find),
        Theme::Zugzwang => space::zugzwang(find, prover),
        Theme::Trap => space::trap(find),
        Theme::Squeeze => space::squeeze(find),
        Theme::Blockade => find.is_blockade().then(Evidence::default),
        Theme::Flight => space::flight(find),
        Theme::Placing => find.step().origin().is_none().then(Evidence::default),
    }
}

/// What a wording names besides `{key}` and `{budget}`.
#[derive(Default)]
pub struct Evidence {
    pub point: Option<Point>,
    pub other_point: Option<Point>,
    pub turn: Option<Turn>,
}

impl Evidence {
    fn point(point: Point) -> Evidence {
        Evidence { point: Some(point), ..Evidence::default() }
    }

    fn turn(turn: Turn) -> Evidence {
        Evidence { turn: Some(turn.with_capture(None)), ..Evidence::default() }
    }
}

/// The position after the key, if the key takes nothing and the game goes on.
fn after_quiet_key(find: &Find) -> Option<Position> {
    let quiet = find.keys[0].capture().is_none() && find.budget > 1;
    quiet.then(|| find.position().after(find.keys[0]))
}

/// Whether White, to move, has no forced win within `turns`.
fn holds(position: Position, turns: u32, prover: &mut Prover) -> bool {
    prover.prove(&Game::from(position), turns, u64::MAX, &Stop::default()) == Proof::NoWin
}

fn can_reach(position: &Position, point: Point) -> bool {
    position.turns().iter().any(|turn| turn.arrivals().contains(point))
}
