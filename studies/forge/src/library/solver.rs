//! Solvers that err as people do: they see a short way, and some turns never occur to them.

use std::cmp::Reverse;

use millstone_rules::{Position, Side, Turn};
use rand::Rng;

use crate::player::{lead, room};

const STONE: i32 = 100;
/// The worth of having a capture to make.
const THREAT: i32 = 60;
const WON: i32 = 10_000;
/// The most by which a turn is favoured for no reason.
const WHIM: i32 = 40;
/// After so many positions a solver plays the best turn that it has seen.
const PATIENCE: u32 = 8_000;
/// Scatters the bits of a number.
const MIX: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Copy)]
pub struct Solver {
    /// How many turns of both sides it looks ahead.
    pub sight: u32,
    /// The percentage of its own quiet turns that occur to it. One that captures or threatens is
    /// missed less often.
    pub own_turns: u32,
    /// The same for Black's replies.
    pub replies: u32,
    /// The worth that it gives to each step open to a stone.
    pub love_of_room: i32,
}

/// One look at one position.
struct Look {
    solver: Solver,
    /// Decides which turns are overlooked, so that looking deeper does not bring them to mind.
    blind_spots: u64,
    nodes: u32,
}

impl Solver {
    /// Whether it finds a winning turn at every step of a solution.
    pub fn solves(self, steps: &[(Position, Vec<Turn>)], random: &mut impl Rng) -> bool {
        steps.iter().all(|(position, winning)| winning.contains(&self.choose(position, random)))
    }

    fn choose(self, position: &Position, random: &mut impl Rng) -> Turn {
        let mut look = Look { solver: self, blind_spots: random.random(), nodes: 0 };
        let mut ranked: Vec<_> = look
            .noticed(position)
            .into_iter()
            .map(|(turn, after)| (0, random.random_range(0..WHIM), turn, after))
            .collect();
        let mut choice = ranked[0].2;
        for depth in 0..self.sight {
            let mut best = -2 * WON;
            for (score, whim, _, after) in &mut ranked {
                *score = *whim - look.value(after, depth, -2 * WON, *whim - best);
                best = best.max(*score);
            }
            if look.nodes > PATIENCE {
                break;
            }
            ranked.sort_by_key(|&(score, ..)| -score);
            choice = ranked[0].2;
        }
        choice
    }
}

impl Look {
    /// Alpha-beta, for the side to move.
    fn value(&mut self, position: &Position, depth: u32, mut alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        let us = position.mover();
        if let Some(outcome) = position.outcome() {
            // A quicker win outweighs any whim.
            let win = WON + WHIM * depth as i32;
            return outcome.winner().map_or(0, |winner| if winner == us { win } else { -win });
        }
        if depth == 0 || self.nodes > PATIENCE {
            let space = room(position, us) as i32 - room(position, !us) as i32;
            let threats = 2 * i32::from(position.can_capture())
                - i32::from(position.with_other_mover().can_capture());
            return STONE * lead(position)
                + THREAT * threats / 2
                + self.solver.love_of_room * space;
        }
        for (_, after) in self.noticed(position) {
            alpha = alpha.max(-self.value(&after, depth - 1, -beta, -alpha));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }

    /// The turns that occur to the solver, the most striking first. There is always one.
    fn noticed(&self, position: &Position) -> Vec<(Turn, Position)> {
        let Solver { own_turns, replies, .. } = self.solver;
        let missed = 100 - if position.mover() == Side::White { own_turns } else { replies };
        let dangers = position.with_other_mover().capturing_points();
        let blind_spots = position.digest() ^ self.blind_spots;
        let rate = |turn: Turn| {
            let after = position.after(turn);
            let is_forcing = || {
                !(turn.arrivals() & dangers).is_empty() || after.with_other_mover().can_capture()
            };
            let salience = if turn.capture().is_some() { 3 } else { 1 + u32::from(is_forcing()) };
            // A step occurs to it with all of its captures, or with none.
            let step = u64::from((turn.arrivals() | turn.origin()).bits());
            let mixed = (blind_spots ^ step).wrapping_mul(MIX).rotate_left(32).wrapping_mul(MIX);
            let luck = (mixed >> 32) as u32 % 100;
            (luck * salience >= missed, salience, luck, turn, after)
        };
        let mut turns: Vec<_> = position.turns().into_iter().map(rate).collect();
        turns.sort_by_key(|&(is_noticed, salience, luck, ..)| {
            Reverse((is_noticed, if is_noticed { salience } else { 0 }, luck))
        });
        let count = turns.iter().filter(|(is_noticed, ..)| *is_noticed).count().max(1);
        turns.into_iter().take(count).map(|(.., turn, after)| (turn, after)).collect()
    }
}
