//! The depth-first search: the attacker needs one turn that wins, the defender one that does not.

use millstone_rules::{Game, Outcome, Position, Side, Turn};

use super::{draws::Draws, habits::Habits, horizon, table::Table};
use crate::Stop;

/// The nodes ran out, or the search was stopped.
pub(super) struct Interrupted;

/// One search from one game. The same side must be the attacker in every question put to it.
pub(super) struct Search<'a> {
    table: &'a mut Table,
    stop: &'a Stop,
    nodes_left: u64,
    draws: Draws,
    habits: Habits,
    /// The untried turns of every position on the present path, each with its promise.
    untried: Vec<(u32, Turn)>,
}

impl<'a> Search<'a> {
    pub fn new(game: &Game, table: &'a mut Table, max_nodes: u64, stop: &'a Stop) -> Search<'a> {
        table.reset();
        Search {
            table,
            stop,
            nodes_left: max_nodes,
            draws: Draws::of(game),
            habits: Habits::new(),
            untried: Vec::new(),
        }
    }

    /// Whether the attacker, who is to move, wins within `turns`.
    pub fn wins(&mut self, position: &Position, turns: u16) -> Result<bool, Interrupted> {
        self.solve(position, position.mover(), turns)
    }

    /// Whether the defender, who is to move, has lost or loses within the attacker's `turns`.
    pub fn loses(&mut self, position: &Position, turns: u16) -> Result<bool, Interrupted> {
        self.solve(position, !position.mover(), turns)
    }

    fn solve(
        &mut self,
        position: &Position,
        attacker: Side,
        turns: u16,
    ) -> Result<bool, Interrupted> {
        if self.nodes_left == 0 || self.stop.is_requested() {
            return Err(Interrupted);
        }
        self.nodes_left -= 1;
        if let Some(outcome) = position.outcome() {
            return Ok(outcome.winner() == Some(attacker));
        }
        if turns == 0 || self.draws.end_at(position) {
            return Ok(false);
        }
        let Some(spare) = horizon::spare_turns(position, attacker, turns) else { return Ok(false) };
        let attacking = position.mover() == attacker;
        if attacking && turns == 1 {
            return Ok(wins_at_once(position, spare == 0));
        }

        let mut entry = self.table.get(self.draws.table_key(position, turns));
        if let Some(known) = entry.answer(turns) {
            return Ok(known);
        }
        let (mover, floor) = (position.mover(), self.untried.len());
        self.list_turns(position, entry.best, attacking && spare == 0);
        let mut wins = !attacking;
        while let Some(turn) = self.take_most_promising(floor) {
            wins = self.solve(&position.after(turn), attacker, turns - u16::from(attacking))?;
            self.habits.learn(mover, turn, wins == attacking);
            if wins == attacking {
                entry.best = turn;
                break;
            }
        }
        self.untried.truncate(floor);
        self.table.settle(entry, turns, wins);
        Ok(wins)
    }

    fn list_turns(&mut self, position: &Position, favourite: Turn, captures_only: bool) {
        position.for_each_turn(|turn| {
            if !captures_only || turn.capture().is_some() {
                let promise = self.habits.promise(position.mover(), turn);
                self.untried.push((if turn == favourite { u32::MAX } else { promise }, turn));
            }
        });
    }

    /// Most positions are settled by their first turn, so sorting the rest would be wasted.
    #[inline]
    fn take_most_promising(&mut self, floor: usize) -> Option<Turn> {
        let listed = self.untried[floor..].iter().enumerate();
        let (index, _) = listed.max_by_key(|(_, (promise, _))| *promise)?;
        Some(self.untried.swap_remove(floor + index).1)
    }
}

#[inline]
fn wins_at_once(position: &Position, captures_only: bool) -> bool {
    let mut wins = false;
    position.for_each_turn(|turn| {
        if !wins && (!captures_only || turn.capture().is_some()) {
            wins = matches!(position.after(turn).outcome(), Some(Outcome::Win(..)));
        }
    });
    wins
}
