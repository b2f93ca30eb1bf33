//! A forced win with one way in, and how good and how hard a study it would make.

use std::ops::RangeInclusive;

use millstone_engine::{Proof, Prover, Stop};
use millstone_rules::{Game, Points, Position, Side, Turn};

use crate::player::lead;

/// A win that takes more nodes to prove would keep a player waiting for a hint.
const MAX_NODES: u64 = 100_000;

pub struct Find {
    /// The game that leads to it, with White to move.
    pub game: Game,
    pub budget: u32,
    /// Every winning first turn. They differ only in what they take.
    pub keys: Vec<Turn>,
    /// The win against the longest defence.
    pub line: Vec<Turn>,
    /// At how many turns of `line` just one stone has a winning step.
    only_steps: u32,
}

impl Find {
    /// The find at the end of `game`, if the shortest win is within `budgets` and has one way in.
    pub fn at(game: Game, budgets: &RangeInclusive<u32>, prover: &mut Prover) -> Option<Find> {
        Find::within(MAX_NODES, game, budgets, prover)
    }

    /// [`Find::at`], for a win that may take `nodes` to prove.
    pub fn within(
        nodes: u64,
        game: Game,
        budgets: &RangeInclusive<u32>,
        prover: &mut Prover,
    ) -> Option<Find> {
        let stop = Stop::default();
        let proof = prover.prove(&game, *budgets.end(), nodes, &stop);
        let Proof::Win { turns: budget, first: keys } = proof else { return None };
        if !budgets.contains(&budget) || steps(&keys).len() > 1 {
            return None;
        }
        let (mut played, mut only_steps) = (game.clone(), 1);
        played.play(keys[0]).ok()?;
        for left in (1..budget).rev() {
            played.play(prover.defend(&played, left, u64::MAX, &stop)?.turn).ok()?;
            let Proof::Win { first, .. } = prover.prove(&played, left, nodes, &stop) else {
                return None;
            };
            only_steps += u32::from(steps(&first).len() == 1);
            played.play(first[0]).ok()?;
        }
        let line = played.turns()[game.turns().len()..].to_vec();
        Some(Find { game, budget, keys, line, only_steps })
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// The winning first turn, without its capture.
    pub fn step(&self) -> Turn {
        self.keys[0].with_capture(None)
    }

    /// Whether Black has too many stones to be reduced in time, so that every line blocks it in.
    pub fn is_blockade(&self) -> bool {
        self.position().remaining(Side::Black) > self.budget + 2
    }

    /// Higher for a close fight with one exact way through, and false trails beside it.
    pub fn quality(&self) -> i32 {
        let position = self.position();
        let captures = self.line.iter().step_by(2).filter(|turn| turn.capture().is_some()).count();
        let black_bites = !threats(position, Side::Black).is_empty();
        4 * self.only_steps as i32
            + 2 * self.false_trails().min(3) as i32
            + 3 * captures.min(3) as i32
            + 2 * i32::from(self.keys.len() == 1)
            + 2 * i32::from(black_bites)
            - 3 * lead(position).max(0)
    }

    /// Higher when there is more to choose from and less to guide the choice.
    pub fn difficulty(&self) -> usize {
        let quiet = self.line.iter().step_by(2).filter(|turn| turn.capture().is_none()).count();
        let hidden_key = !is_forcing(self.position(), self.keys[0]);
        steps(&self.position().turns()).len().min(24)
            + 2 * self.false_trails().min(6)
            + 4 * quiet
            + 8 * usize::from(hidden_key)
            + 6 * usize::from(self.is_blockade())
    }

    pub fn shape(&self) -> (Points, Points) {
        shape(self.position())
    }

    /// Whether the two come from one game, so that one might give the other away.
    pub fn is_akin_to(&self, other: &Find) -> bool {
        self.game.turns().iter().zip(other.game.turns()).all(|(ours, theirs)| ours == theirs)
    }

    /// Whether some turn that fails would catch the eye: it captures, threatens or blocks.
    pub fn is_tempting(&self) -> bool {
        let (position, dangers) = (self.position(), threats(self.position(), Side::Black));
        let blocks = |turn: Turn| !(turn.arrivals() & dangers).is_empty();
        let mut failing = position.turns().into_iter().filter(|turn| !self.keys.contains(turn));
        failing.any(|turn| is_forcing(position, turn) || blocks(turn))
    }

    /// How many steps capture or threaten to, and yet fail.
    fn false_trails(&self) -> usize {
        let mut turns = self.position().turns();
        turns.retain(|turn| !self.keys.contains(turn) && is_forcing(self.position(), *turn));
        steps(&turns).len()
    }
}

/// The stones in the least of a position's mirror images: equal for two that look alike.
pub fn shape(position: &Position) -> (Points, Points) {
    let images = position.board().symmetries().iter().map(|symmetry| {
        let image = position.mapped(symmetry);
        (image.stones(Side::White), image.stones(Side::Black))
    });
    images.min().expect("the identity is a symmetry")
}

/// The points on which `side` could close a line, were it to move.
pub fn threats(position: &Position, side: Side) -> Points {
    let position = if position.mover() == side { *position } else { position.with_other_mover() };
    let captures = position.turns().into_iter().filter(|turn| turn.capture().is_some());
    captures.map(Turn::arrivals).collect()
}

fn is_forcing(position: &Position, turn: Turn) -> bool {
    let fresh = threats(&position.after(turn), Side::White) - threats(position, Side::White);
    turn.capture().is_some() || !fresh.is_empty()
}

/// The distinct turns, once their captures are left out.
pub fn steps(turns: &[Turn]) -> Vec<Turn> {
    let mut steps: Vec<_> = turns.iter().map(|turn| turn.with_capture(None)).collect();
    steps.sort();
    steps.dedup();
    steps
}
