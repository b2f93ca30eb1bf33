//! The one thing that a coach says before a turn, and when it objects to one.

use millstone_engine::{Analysis, Forced};
use millstone_rules::{Points, Position, Turn};

use crate::{
    Appraisal, Concern, Criticism, Merit, criticise,
    flaw::{fork, forks_in_store},
    merit::central,
    merits,
    prospects::{Closings, is_setting_up},
    situation,
};

/// What to tell the side to move. It asks only for what the engine's own turn does, so that
/// whoever does as they are told can play well. Where several hold, the first is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Counsel {
    /// It forces a win within so many turns. Points: the stone to start with, or the point to fill.
    Win(u32),
    /// The opponent forces a win within so many turns. Points: none.
    Resist(u32),
    /// It should take a stone. Points: the line to close.
    Capture,
    /// The opponent threatens a capture, which should be stopped. Points: the lines.
    Defend,
    /// The opponent will have a capture after every turn. Points: the lines that it threatens.
    BraceForLoss,
    /// The opponent threatens a capture, and the best turn allows one. Points: the lines.
    Counter,
    /// It could take a stone, and the best turn does not. Points: the lines that it could close.
    Wait,
    /// It can fork, and should. Points: none, since they would be the answer.
    Fork,
    /// The opponent would fork, were it to move. Points: where it would.
    MindFork,
    /// While placing takes nothing, the opponent has a set-up that should be spoilt. Points: its line.
    SpoilSetUp,
    /// As [`Concern::StonesTrapped`].
    MakeRoom,
    /// The best placement is central. Points: the empty central points.
    TakeCentre,
    /// The best placement has this merit. Points: none.
    Seek(Merit),
    /// Nothing presses. Points: none.
    Calm,
}

/// What is wrong with a turn that was just played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    /// A review would mark it, for this reason.
    Flawed(Criticism),
    /// It is a placement in a corner with no merit that presses, where the best was central.
    /// These central points were empty.
    Cornered(Points),
    /// A review would mark it, and the better turn has a merit that it lacks, at these points.
    Neglects(Merit, Points),
    /// A review would mark it, and no reason is plain.
    Weak,
}

/// What to tell the side to move, given the engine's `analysis`, with the points to look at.
pub fn counsel(position: &Position, analysis: &Analysis) -> (Counsel, Points) {
    let best = analysis.best;
    let concerns = situation(position);
    let concern = |wanted| concerns.iter().find(|it| it.concern == wanted).map(|it| it.points);
    let merits = merits(position, best);
    let merit = |wanted| merits.iter().find(|(it, _)| *it == wanted).map(|&(_, points)| points);
    let forks = forks_in_store(position);
    match analysis.score.forced() {
        Some(Forced::Win(turns)) => {
            return (Counsel::Win(turns), best.origin().map_or(best.arrivals(), Points::from));
        }
        Some(Forced::Loss(turns)) => return (Counsel::Resist(turns), Points::NONE),
        None => {}
    }
    if best.capture().is_some() {
        let ways = Closings::threatened(position, position.mover());
        (Counsel::Capture, ways.lines_at(best.arrivals()))
    } else if let Some(lines) = concern(Concern::MustDefend) {
        let is_safe = |turn: &Turn| !position.after(*turn).can_capture();
        match (is_safe(&best), position.turns().iter().any(is_safe)) {
            (true, _) => (Counsel::Defend, lines),
            (false, true) => (Counsel::Counter, lines),
            (false, false) => (Counsel::BraceForLoss, lines),
        }
    } else if let Some(lines) = concern(Concern::CanCapture) {
        (Counsel::Wait, lines)
    } else if fork(position, best).is_some() {
        (Counsel::Fork, Points::NONE)
    } else if !forks.is_empty() {
        (Counsel::MindFork, forks)
    } else if let Some(line) = merit(Merit::Blocks) {
        (Counsel::SpoilSetUp, line)
    } else if let Some(stones) = concern(Concern::StonesTrapped) {
        (Counsel::MakeRoom, stones)
    } else if merit(Merit::Central).is_some() {
        (Counsel::TakeCentre, central(position))
    } else {
        (merits.first().map_or(Counsel::Calm, |&(merit, _)| Counsel::Seek(merit)), Points::NONE)
    }
}

/// Why a coach should speak up after `turn`, which `appraisal` judges, if it should.
pub fn object(before: &Position, turn: Turn, appraisal: &Appraisal) -> Option<Objection> {
    let flawed = criticise(before, turn, appraisal).map(Objection::Flawed);
    let plain = flawed.or_else(|| cornered(before, turn, appraisal));
    // An inaccuracy is worth a word only if its harm can be shown.
    let Some(better) = appraisal.assessment.better.filter(|_| appraisal.is_mistake()) else {
        return plain;
    };
    let own = merits(before, turn);
    let chief = merits(before, better).into_iter().next();
    let neglected = chief.filter(|(merit, _)| own.iter().all(|(own, _)| own != merit));
    let neglects = neglected.map(|(merit, points)| Objection::Neglects(merit, points));
    plain.or(neglects).or(Some(Objection::Weak))
}

/// Where placing takes nothing, the harm of a corner shows too late for a review to mark it.
fn cornered(before: &Position, turn: Turn, appraisal: &Appraisal) -> Option<Objection> {
    let (to, best) = (turn.arrivals().first()?, *appraisal.best.turns.first()?);
    let presses = merits(before, turn).first().is_some_and(|&(merit, _)| merit < Merit::Central);
    let is_cornered = is_setting_up(before) && before.board().neighbours(to).len() <= 2;
    let centre = central(before);
    (is_cornered && !presses && centre.covers(best.arrivals()))
        .then_some(Objection::Cornered(centre))
}
