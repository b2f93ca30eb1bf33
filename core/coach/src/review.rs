//! How good a turn was, by the engine's lights.

use millstone_engine::{Engine, Limit, Stop, Survey, Variation, probe};
use millstone_rules::{Game, Outcome, Side, Turn};
use serde::{Deserialize, Serialize};

use crate::{Evaluation, Line};

/// The positions to visit in each search. A count, unlike a time, is the same on every device.
const NODES: u64 = 40_000;
/// How many times deeper a turn is searched before it is marked.
const SECOND_LOOK: u64 = 2;

/// How many times deeper a turn is searched before an exercise rests on the verdict.
const SCRUTINY: u64 = 4;

/// A game is decided if one side stands this well whichever turn is played.
const DECIDED: i32 = 600;

/// The engine's view of one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    /// How White stands after it, from -1000 to 1000. A lead of one stone is about 400, greater
    /// leads count for less and less, and only a win that is made or forced reaches the ends.
    pub standing: i32,
    /// How bad it was, if it was.
    pub mark: Option<Mark>,
    /// What to play instead of a marked turn.
    pub better: Option<Turn>,
    /// Who forces a win after it, and within how many turns of its own. None once the game is over.
    pub forced: Option<(Side, u32)>,
}

/// How much standing a turn threw away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Mark {
    /// 150 or more.
    Inaccuracy,
    /// 270 or more.
    Mistake,
    /// 400 or more: a stone, in an even game.
    Blunder,
}

impl Mark {
    fn comparing(best: i32, played: i32) -> Option<Mark> {
        match best - played {
            _ if played >= DECIDED || best <= -DECIDED => None,
            400.. => Some(Mark::Blunder),
            270.. => Some(Mark::Mistake),
            150.. => Some(Mark::Inaccuracy),
            _ => None,
        }
    }
}

/// An [`Assessment`], with the play behind it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraisal {
    /// The verdict.
    pub assessment: Assessment,
    /// The best play from the position before the turn. If that is marked, it starts with `better`.
    pub best: Line,
    /// The best play from the position after the turn; no turns if the game is over.
    pub after: Line,
    /// The standing that the turn threw away; never negative.
    pub loss: i32,
}

impl Appraisal {
    /// Whether the turn is about as good as the best: it has no mark.
    pub fn is_about_best(&self) -> bool {
        self.assessment.mark.is_none()
    }

    /// Whether it is marked as a mistake or a blunder.
    pub fn is_mistake(&self) -> bool {
        self.assessment.mark >= Some(Mark::Mistake)
    }
}

/// Assesses the turn at `index`; `None` if there is none, or if `stop` was requested.
///
/// The answer depends on the game alone, not on what `engine` searched before, which it forgets.
pub fn assess(engine: &mut Engine, game: &Game, index: usize, stop: &Stop) -> Option<Assessment> {
    appraise(engine, game, index, stop).map(|appraisal| appraisal.assessment)
}

/// [`assess`], with the lines that the verdict rests on.
pub fn appraise(engine: &mut Engine, game: &Game, index: usize, stop: &Stop) -> Option<Appraisal> {
    appraise_within(NODES, engine, game, index, stop)
}

/// [`appraise`] at greater length, for a verdict that must hold.
pub fn scrutinise(
    engine: &mut Engine,
    game: &Game,
    index: usize,
    stop: &Stop,
) -> Option<Appraisal> {
    appraise_within(SCRUTINY * NODES, engine, game, index, stop)
}

fn appraise_within(
    nodes: u64,
    engine: &mut Engine,
    game: &Game,
    index: usize,
    stop: &Stop,
) -> Option<Appraisal> {
    let turn = *game.turns().get(index)?;
    let before = recent_past(game, index)?;
    let us = before.position().mover();
    let standing = |line: &Line| line.evaluation.standing_of(us);
    engine.forget();
    let mut best = best_line(engine, &before, nodes, stop)?;
    let choice = best.turns[0];

    // Where the record plays on, a draw by our rules was none by the players'.
    let draws_count = index + 1 == game.turns().len() || !is_drawn_after(&before, turn);
    let mut look = |turn, nodes| sequel(engine, &before, turn, draws_count, nodes, stop);
    let mut after = look(turn, nodes)?;
    let mut mark = None;
    if turn != choice && Mark::comparing(standing(&best), standing(&after)).is_some() {
        // Scores swing with the side that searches, so both turns are judged from the reply.
        after = look(turn, SECOND_LOOK * nodes)?;
        best = look(choice, SECOND_LOOK * nodes)?.led_by(us, choice);
        mark = Mark::comparing(standing(&best), standing(&after));
    }
    let forced = match after.evaluation {
        Evaluation::Forced { winner, turns } => (turns > 0).then_some((winner, turns)),
        Evaluation::Lead(_) | Evaluation::Draw => None,
    };
    let better = mark.map(|_| choice);
    let assessment = Assessment { standing: after.evaluation.standing(), mark, better, forced };
    let loss = if turn == choice { 0 } else { (standing(&best) - standing(&after)).max(0) };
    Some(Appraisal { assessment, best, after, loss })
}

/// The game before the turn at `index`, reaching back only as far as the draw rules look.
fn recent_past(game: &Game, index: usize) -> Option<Game> {
    let quiet = game.positions()[index].quiet().min(game.rules().quiet_limit());
    let start = index.saturating_sub(quiet.into());
    let mut recent = Game::from(game.positions()[start]);
    game.turns()[start..index].iter().try_for_each(|&turn| recent.play_past_draws(turn)).ok()?;
    Some(recent)
}

fn is_drawn_after(before: &Game, turn: Turn) -> bool {
    let mut after = before.clone();
    after.play_past_draws(turn).is_ok() && matches!(after.outcome(), Some(Outcome::Draw(_)))
}

/// The best play after `turn`.
fn sequel(
    engine: &mut Engine,
    before: &Game,
    turn: Turn,
    draws_count: bool,
    nodes: u64,
    stop: &Stop,
) -> Option<Line> {
    let mut after = before.clone();
    after.play_past_draws(turn).ok()?;
    match if draws_count { after.outcome() } else { after.position().outcome() } {
        Some(outcome) => Some(Line { evaluation: outcome.into(), turns: Vec::new() }),
        None => best_line(engine, &after, nodes, stop),
    }
}

fn best_line(engine: &mut Engine, game: &Game, nodes: u64, stop: &Stop) -> Option<Line> {
    let variation = if probe(game.position()).is_some() {
        // A survey works out whether a win from the tables comes before a draw by the rules.
        let mut survey = Survey::new(game, 1);
        while survey.deepen(Limit::Nodes(nodes - survey.nodes()), stop) {}
        survey.variations().pop().filter(|_| !stop.is_requested())?
    } else {
        Variation::of(game, &engine.judge(game, Limit::Nodes(nodes), stop)?)
    };
    Some(Line::new(game.position().mover(), variation))
}
