//! Why a marked turn is bad.

use millstone_rules::{Points, Position, Side, Turn};

use crate::{Appraisal, Evaluation, Line, prospects::Closings};

/// A capture further down a line than this, in turns of both sides, is too uncertain to tell of.
const FORESIGHT: usize = 8;

/// What is wrong with a turn, with the points to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Criticism {
    /// What it is.
    pub flaw: Flaw,
    /// Each flaw says which.
    pub points: Points,
}

/// What is wrong with a turn. Where several hold, the first is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flaw {
    /// The opponent now forces a win within so many turns of its own.
    /// Points: where the first of them arrives.
    AllowsWin(u32),
    /// The better turn forced a win within so many turns, itself included.
    /// Points: where it arrives.
    MissesWin(u32),
    /// The game is now drawn, or is a draw by the tables. Points: none.
    AllowsDraw,
    /// The opponent can now take a stone, and could not after the better turn.
    /// Points: every line that the opponent can close.
    AllowsCapture,
    /// The better turn takes a stone, and this one does not. Points: where that one arrives.
    MissesCapture,
    /// This reply threatens two or more points, and every answer to it takes nothing and leaves a
    /// capture. It is the engine's reply, or else one that the better turn would have met.
    /// Points: the lines that it threatens.
    AllowsFork(Turn),
    /// In the line that follows, the opponent takes a stone with its turn of this number, and
    /// stays ahead in captures to the line's end. The better line has no such loss.
    /// Points: where that turn arrives.
    LosesStone(u32),
}

/// Why `turn`, which `appraisal` judges, is bad; `None` if it is not marked, or no flaw is plain.
pub fn criticise(before: &Position, turn: Turn, appraisal: &Appraisal) -> Option<Criticism> {
    let better = appraisal.assessment.better?;
    let (us, after, instead) = (before.mover(), before.after(turn), before.after(better));
    let Appraisal { best, after: sequel, .. } = appraisal;
    let reply = sequel.turns.first().copied();
    let threats = Closings::threatened(&after, !us).lines();

    let (flaw, points) = if let Some(turns) = win_for(!us, sequel) {
        (Flaw::AllowsWin(turns), reply?.arrivals())
    } else if let Some(turns) = win_for(us, best) {
        (Flaw::MissesWin(turns), better.arrivals())
    } else if sequel.evaluation == Evaluation::Draw && is_drawn(&after, sequel) {
        (Flaw::AllowsDraw, Points::NONE)
    } else if !threats.is_empty() && !instead.can_capture() {
        (Flaw::AllowsCapture, threats)
    } else if better.capture().is_some() && turn.capture().is_none() {
        (Flaw::MissesCapture, better.arrivals())
    } else if let Some((fork, lines)) = telling_fork(&after, &instead, reply) {
        (Flaw::AllowsFork(fork), lines)
    } else {
        let played = sequel.clone().led_by(us, turn);
        let index = lost_stone(&played.turns).filter(|_| lost_stone(&best.turns).is_none())?;
        (Flaw::LosesStone(index.div_ceil(2) as u32), played.turns[index].arrivals())
    };
    Some(Criticism { flaw, points })
}

fn win_for(side: Side, line: &Line) -> Option<u32> {
    match line.evaluation {
        Evaluation::Forced { winner, turns } => (winner == side).then_some(turns),
        Evaluation::Lead(_) | Evaluation::Draw => None,
    }
}

/// Outside the tables, a line that draws shows only that the opponent has a draw for the taking.
fn is_drawn(after: &Position, sequel: &Line) -> bool {
    sequel.turns.is_empty() || millstone_engine::probe(after).is_some()
}

fn telling_fork(
    after: &Position,
    instead: &Position,
    reply: Option<Turn>,
) -> Option<(Turn, Points)> {
    let forking = |turn| Some((turn, fork(after, turn)?));
    let is_new = |&(turn, _): &(Turn, Points)| {
        !instead.turns().contains(&turn) || fork(instead, turn).is_none()
    };
    forking(reply?).or_else(|| after.turns().into_iter().filter_map(forking).find(is_new))
}

/// The lines that `turn` threatens, if it is a fork.
pub(crate) fn fork(position: &Position, turn: Turn) -> Option<Points> {
    let forked = position.after(turn);
    let threats = Closings::threatened(&forked, position.mover());
    let fails = |answer: Turn| answer.capture().is_none() && forked.after(answer).can_capture();
    let is_fork = turn.capture().is_none()
        && threats.points().len() > 1
        // Dara's last placement turns every set-up into a threat, and makes none of them.
        && !Closings::prepared(position, position.mover()).points().covers(threats.points())
        && forked.turns().into_iter().all(fails);
    is_fork.then(|| threats.lines())
}

/// The points on which the opponent would fork, were it to move.
pub(crate) fn forks_in_store(position: &Position) -> Points {
    let passed = position.with_other_mover();
    let forks = passed.turns().into_iter().filter(|&turn| fork(&passed, turn).is_some());
    forks.map(Turn::arrivals).collect()
}

/// Where in `line` the side that starts it falls behind in captures for good.
fn lost_stone(line: &[Turn]) -> Option<usize> {
    let (mut balance, mut since) = (0, None);
    for (index, _) in line.iter().enumerate().filter(|(_, turn)| turn.capture().is_some()) {
        balance += if index % 2 == 0 { 1 } else { -1 };
        since = if balance < 0 { since.or(Some(index)) } else { None };
    }
    since.filter(|&index| index <= FORESIGHT)
}
