//! What is good about a placement. `millstone-lab placing` measures what each merit is worth.

use millstone_rules::{Point, Points, Position, Turn};

use crate::{
    Fact, facts,
    flaw::{fork, forks_in_store},
};

/// Something to be said for a placement, the weightiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Merit {
    /// It threatens two points, and every answer leaves a capture. Points: the lines.
    Forks,
    /// As [`Fact::BlocksLine`].
    Blocks,
    /// It takes a point on which the opponent could have forked. Points: that point.
    StopsFork,
    /// It is the third point of a line in which the opponent has two. Points: that line.
    SplitsPair,
    /// It has as many neighbours as any point: an inner square in Dara, a crossing in Morris.
    /// Points: that point.
    Central,
    /// As [`Fact::PreparesLine`] or [`Fact::Threatens`].
    PreparesLine,
    /// It takes an exit from an enemy stone, and leaves that one at most. Points: those stones.
    HemsIn,
    /// At least two of its neighbours are empty. Points: those neighbours.
    KeepsRoom,
}

impl Merit {
    /// The weightiest first.
    pub const ALL: [Merit; 8] = [
        Merit::Forks,
        Merit::Blocks,
        Merit::StopsFork,
        Merit::SplitsPair,
        Merit::Central,
        Merit::PreparesLine,
        Merit::HemsIn,
        Merit::KeepsRoom,
    ];
}

/// The merits of `turn`, the weightiest first, each with its points. Only a placement has any.
pub fn merits(before: &Position, turn: Turn) -> Vec<(Merit, Points)> {
    let Turn::Place { to, .. } = turn else { return Vec::new() };
    let (board, after, remarks) = (before.board(), before.after(turn), facts(before, turn));
    let enemy = before.stones(after.mover());
    let fact = |wanted: &[Fact]| -> Points {
        remarks.iter().filter(|it| wanted.contains(&it.fact)).map(|it| it.points).collect()
    };
    let lines = || board.lines().iter().copied().filter(|line| line.contains(to));
    let exits = |point: Point| board.neighbours(point) & after.empty();
    let points_of = |merit| match merit {
        Merit::Forks => fork(before, turn).unwrap_or_default(),
        Merit::Blocks => fact(&[Fact::BlocksLine]),
        Merit::StopsFork => forks_in_store(before) & turn.arrivals(),
        Merit::PreparesLine => fact(&[Fact::PreparesLine, Fact::Threatens]),
        Merit::Central => central(before) & turn.arrivals(),
        Merit::SplitsPair => lines().filter(|&line| (line & enemy).len() == 2).collect(),
        Merit::HemsIn => {
            let beside = (board.neighbours(to) & after.stones(after.mover())).iter();
            beside.filter(|&stone| exits(stone).len() <= 1).collect()
        }
        Merit::KeepsRoom => Some(exits(to)).filter(|it| it.len() >= 2).unwrap_or_default(),
    };
    let all = Merit::ALL.into_iter().map(|merit| (merit, points_of(merit)));
    all.filter(|(_, points)| !points.is_empty()).collect()
}

/// The empty points that have as many neighbours as any point has.
pub(crate) fn central(position: &Position) -> Points {
    let board = position.board();
    let most = board.points().iter().map(|point| board.neighbours(point).len()).max();
    position.empty().iter().filter(|&point| Some(board.neighbours(point).len()) == most).collect()
}
