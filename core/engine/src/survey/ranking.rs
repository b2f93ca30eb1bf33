//! Orders a position's turns. All its state is data, so a search may break off at any node.

use std::{cmp::Reverse, ops::Neg};

use millstone_rules::{Game, Turn};

use super::tables::{Tables, best_first};
use crate::{
    endgame::most_testing,
    knowledge::{Aids, Knowledge},
    score::{DECIDED, MAX_POINTS, WON, is_followed_out},
    search::{Path, Search, Window, bonus},
};

/// A turn and its value, which for one that is not among the best is only an upper bound.
#[derive(Clone)]
pub(super) struct Ranked {
    pub value: i32,
    /// The turn, and the play that is expected after it.
    pub line: Vec<Turn>,
    /// Whether the rules or the tables give the value, so that it needs no search.
    is_known: bool,
    /// What the large tables add to its estimates.
    bonus: i32,
}

pub(super) struct Ranking {
    turns: Vec<Ranked>,
    /// How many of the first turns get exact values. The rest are only shown to be no better.
    wanted: usize,
    /// How many turns have been searched to the present depth.
    done: usize,
    /// The search of the next one, if it broke off.
    attempt: Option<Attempt>,
}

#[derive(Clone, Copy)]
struct Attempt {
    window: Window,
    reduction: u32,
}

impl Ranking {
    pub fn new(game: &Game, turns: &[Turn], wanted: usize) -> Ranking {
        let (position, knowledge) = (game.position(), Knowledge::of(game.rules(), Aids::All));
        let (mut tables, path) = (Tables::new(game), Path::new(game));
        let looks = |turn| -knowledge.network.evaluate(&position.after(turn));
        let glance = |&turn: &Turn| {
            let known = tables.value_of(position, turn);
            let next = position.after(turn);
            let theory = if known.is_none() { tables.theory(&next).map(Neg::neg) } else { None };
            let bonus = bonus(theory, &next, &path);
            let value = known.unwrap_or_else(|| looks(turn) + bonus);
            Ranked { value, line: vec![turn], is_known: known.is_some(), bonus }
        };
        let mut ranked: Vec<_> = best_first(position, turns).iter().map(glance).collect();
        let testing = most_testing(game, turns);
        ranked.sort_by_cached_key(|it| {
            Reverse((it.value, Some(it.line[0]) == testing, looks(it.line[0])))
        });
        Ranking { wanted: wanted.min(ranked.len()), turns: ranked, done: 0, attempt: None }
    }

    pub fn best(&self) -> &[Ranked] {
        &self.turns[..self.wanted]
    }

    /// Whether no search beyond `depth` would change the best turns.
    pub fn is_settled(&self, depth: u32) -> bool {
        let is_final = |it: &Ranked| it.is_known || is_followed_out(it.value, depth);
        // A turn that is left open may yet beat a draw, or a slow win.
        let rest_are_worse = self.turns.iter().all(is_final)
            || self.best().last().is_some_and(|last| is_followed_out(last.value, depth));
        self.best().iter().all(is_final) && rest_are_worse
    }

    /// Searches the turns to `depth`, and says whether it came to their end.
    pub fn search(&mut self, depth: u32, search: &mut Search) -> bool {
        while self.done < self.turns.len() {
            let index = self.done;
            let floor = if index < self.wanted { -WON } else { self.turns[self.wanted - 1].value };
            if !self.turns[index].is_known {
                let Some(value) = self.value_above(floor, depth, search) else { return false };
                self.turns[index].revise(value, floor, search);
            }
            let value = self.turns[index].value;
            let rivals = &self.turns[..index.min(self.wanted)];
            let place = rivals.partition_point(|rival| rival.value >= value);
            if place < self.wanted {
                self.turns[place..=index].rotate_right(1);
            }
            self.done += 1;
        }
        self.done = 0;
        true
    }

    /// The value of the next turn, exact if it is above `floor`; `None` if the search broke off.
    fn value_above(&mut self, floor: i32, depth: u32, search: &mut Search) -> Option<i32> {
        let Ranked { value: guess, ref line, bonus, .. } = self.turns[self.done];
        let near = |guess: i32, margin: i32| Attempt {
            window: Window { alpha: (guess - margin).max(floor), beta: (guess + margin).min(WON) },
            reduction: 0,
        };
        let mut attempt = self.attempt.take().unwrap_or(if self.done < self.wanted {
            near(guess, if depth < 5 { 2 * WON } else { 12 })
        } else {
            let is_late = self.done >= self.wanted + 2 && depth >= 5;
            Attempt { window: Window::above(floor), reduction: is_late.into() }
        });
        loop {
            let Attempt { window, reduction } = attempt;
            let Some(value) = search.value_of(line[0], depth - reduction, window, bonus) else {
                self.attempt = Some(attempt);
                return None;
            };
            attempt = match value {
                _ if value <= floor || window.alpha < value && value < window.beta => {
                    return Some(value);
                }
                _ if reduction > 0 => Attempt { window, reduction: 0 },
                _ => near(value, (2 * (window.beta - window.alpha)).max(24)),
            };
        }
    }
}

impl Ranked {
    /// Takes the result of a search, which is only an upper bound unless it is above `floor`.
    fn revise(&mut self, value: i32, floor: i32, search: &Search) {
        // A proof stands, even if the cache has since lost the way to it.
        if self.value >= DECIDED && value < self.value
            || self.value <= -DECIDED && value > self.value
        {
            return;
        }
        self.line.truncate(1);
        if value > floor {
            self.value = value;
            self.line.extend(search.replies());
        } else {
            // To be no better than a win is not to win.
            self.value = value.min(MAX_POINTS);
        }
    }
}
