//! The computer's answer, which the player may hurry once it is slow in coming.

use std::time::Duration;

use millstone_rules::Turn;

use crate::{
    pages::parts::paced_turn::PacedTurn,
    services::{context::Context, stored::Match, thinking::Task},
};

/// The pause that makes the computer easy to follow takes at most this share of its clock.
const PACE_SHARE_OF_CLOCK: u32 = 100;
/// After this long the player is told that it is still thinking, and may have it move.
const PATIENCE: Duration = Duration::from_secs(2);
/// With this much on its clock, the engine thinks for a fifth of a second.
const HURRIED_CLOCK: Duration = Duration::from_secs(9);

pub struct Reply {
    turn: PacedTurn,
    /// When it becomes slow; never, once it has been hurried.
    slow_from: Option<Duration>,
}

impl Reply {
    pub fn ask(state: &Match, cx: &mut Context) -> Reply {
        let left = time_left(state, cx);
        let pace = left.map_or(cx.pace, |left| cx.pace.min(left / PACE_SHARE_OF_CLOCK));
        let turn = PacedTurn { task: search(state, left, cx), not_before: cx.now + pace };
        Reply { turn, slow_from: Some(cx.now + PATIENCE) }
    }

    /// The turn to play, once it is known and due.
    pub fn advance(&self, state: &Match, cx: &mut Context) -> Option<Turn> {
        if let Some(slow_from) = self.slow_from.filter(|&from| cx.now < from)
            && self.turn.task.is_pending()
        {
            cx.schedule.wake_at(slow_from);
        }
        self.turn.advance(state.game(), cx)
    }

    pub fn is_slow(&self, cx: &Context) -> bool {
        self.turn.task.is_pending() && self.slow_from.is_some_and(|from| cx.now >= from)
    }

    /// Puts a short search in place of the one under way, which a browser cannot ask for its best.
    pub fn hurry(&mut self, state: &Match, cx: &mut Context) {
        if self.is_slow(cx) {
            let left = time_left(state, cx).map_or(HURRIED_CLOCK, |left| left.min(HURRIED_CLOCK));
            (self.turn.task, self.slow_from) = (search(state, Some(left), cx), None);
        }
    }
}

fn time_left(state: &Match, cx: &Context) -> Option<Duration> {
    state.clocks().map(|clocks| clocks.left(cx.now)[state.game().position().mover()])
}

fn search(state: &Match, left: Option<Duration>, cx: &mut Context) -> Task<Turn> {
    match state.setup.strength {
        Some(strength) => cx.thinking.choose_at(state.game(), strength, state.seed, left),
        None => cx.thinking.choose(state.game(), state.setup.level, state.seed, left),
    }
}
