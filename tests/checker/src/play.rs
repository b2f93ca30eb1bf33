//! A game with its past, which the draws need.

use std::collections::HashSet;

use crate::{
    Fault,
    position::{BLACK, Position, Turn, WHITE},
};

/// A game from the empty board.
pub struct Play {
    moments: Vec<Moment>,
}

#[derive(Clone, Copy)]
struct Moment {
    position: Position,
    quiet: usize,
    passes: usize,
}

impl Play {
    /// Plays `turns`, which are separated by spaces, under `dara` or `morris`, with `w` or `b`
    /// going first.
    pub fn replay(rules: &str, first: &str, turns: &str) -> Result<Play, Fault> {
        let position = match (rules, first) {
            ("dara", "w") => Position::start(true, WHITE),
            ("dara", "b") => Position::start(true, BLACK),
            ("morris", "w") => Position::start(false, WHITE),
            _ => return Err(Fault::UnknownRules),
        };
        let mut play = Play { moments: vec![Moment { position, quiet: 0, passes: 0 }] };
        turns.split_whitespace().try_for_each(|text| play.push_text(text))?;
        Ok(play)
    }

    /// `1-0`, `0-1` or `1/2-1/2`, once the game is over.
    pub fn result(&self) -> Option<&'static str> {
        let Moment { position, quiet, passes } = *self.now();
        if position.is_lost() {
            return Some(if position.mover == BLACK { "1-0" } else { "0-1" });
        }
        let occurrences = self.moments.iter().filter(|past| past.position == position).count();
        let quiet_limit = if position.is_dara { 100 } else { 50 };
        (passes == 2 || occurrences == 3 || quiet == quiet_limit).then_some("1/2-1/2")
    }

    /// How many distinct positions lie within `budget` turns and the replies between them, this
    /// one included. Repetition and lack of progress are ignored.
    pub fn planning_states(&self, budget: usize) -> usize {
        let mut frontier = HashSet::from([(self.now().position, self.now().passes)]);
        let mut seen = HashSet::from([self.now().position]);
        for _ in 1..2 * budget {
            let live = frontier.iter().filter(|(at, passes)| !at.is_lost() && *passes < 2);
            let onwards = live.flat_map(|&(at, passes)| {
                at.turns().into_iter().map(move |turn| (at.after(turn), passes_after(passes, turn)))
            });
            frontier = onwards.collect();
            seen.extend(frontier.iter().map(|&(position, _)| position));
        }
        seen.len()
    }

    pub(crate) fn position(&self) -> Position {
        self.now().position
    }

    pub(crate) fn push_text(&mut self, text: &str) -> Result<(), Fault> {
        let position = self.position();
        let turn = position.turns().into_iter().find(|&turn| position.write(turn) == text);
        let legal = turn.filter(|_| self.result().is_none());
        self.push(legal.ok_or_else(|| Fault::IllegalTurn(text.to_owned()))?);
        Ok(())
    }

    /// Asks `question` of the game after `turn`, and takes the turn back.
    pub(crate) fn supposing(
        &mut self,
        turn: Turn,
        question: impl FnOnce(&mut Play) -> bool,
    ) -> bool {
        self.push(turn);
        let answer = question(self);
        self.moments.pop();
        answer
    }

    fn push(&mut self, turn: Turn) {
        let Moment { position, quiet, passes } = *self.now();
        let progress = position.hands != [0, 0] || turn.take.is_some();
        self.moments.push(Moment {
            position: position.after(turn),
            quiet: if progress { 0 } else { quiet + 1 },
            passes: passes_after(passes, turn),
        });
    }

    fn now(&self) -> &Moment {
        &self.moments[self.moments.len() - 1]
    }
}

fn passes_after(passes: usize, turn: Turn) -> usize {
    if turn.to.is_none() { passes + 1 } else { 0 }
}
