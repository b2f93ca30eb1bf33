//! Who stands better, and the play that shows it.

use millstone_engine::{Forced, Score, Variation};
use millstone_rules::{Outcome, Side, Turn};
use serde::{Deserialize, Serialize};

/// The standing of a side that has won, or forces a win.
const WON: i32 = 1000;
/// The lead, in the engine's points, whose standing is half of [`WON`].
const HALF_WAY: i64 = 150;

/// What a position is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Evaluation {
    /// An estimate of White's lead, about 100 a stone, unless it shows a
    /// [winner in theory](Evaluation::winner_in_theory).
    Lead(i32),
    /// A proved win.
    Forced {
        /// Whose it is.
        winner: Side,
        /// How many turns of its own it needs at most, or exactly where the endgame tables hold;
        /// 0 once it has won.
        turns: u32,
    },
    /// A draw for certain: by the endgame tables, or because the game is over.
    Draw,
}

/// A way to play on, and what it is worth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// Of the position from which it starts, if its first turn is played.
    pub evaluation: Evaluation,
    /// Several, unless the game ends sooner.
    pub turns: Vec<Turn>,
}

impl Evaluation {
    /// How White stands, from -1000 to 1000, as in [`Assessment`](crate::Assessment).
    pub fn standing(self) -> i32 {
        match self {
            Evaluation::Lead(points) => {
                let points = i64::from(points);
                (i64::from(WON) * points / (points.abs() + HALF_WAY)) as i32
            }
            Evaluation::Forced { winner, .. } => for_side(winner, WON),
            Evaluation::Draw => 0,
        }
    }

    /// Who wins by the large endgame tables, which give no distance and ignore the draw limits.
    pub fn winner_in_theory(self) -> Option<Side> {
        let Evaluation::Lead(points) = self else { return None };
        Side::BOTH.into_iter().find(|&side| for_side(side, points) >= Score::KNOWN)
    }

    /// How `side` stands.
    pub(crate) fn standing_of(self, side: Side) -> i32 {
        for_side(side, self.standing())
    }
}

impl From<Outcome> for Evaluation {
    fn from(outcome: Outcome) -> Evaluation {
        outcome.winner().map_or(Evaluation::Draw, |winner| Evaluation::Forced { winner, turns: 0 })
    }
}

impl Line {
    /// What the engine found for `mover`.
    pub fn new(mover: Side, variation: Variation) -> Line {
        let evaluation = match variation.score.forced() {
            Some(Forced::Win(turns)) => Evaluation::Forced { winner: mover, turns },
            Some(Forced::Loss(turns)) => Evaluation::Forced { winner: !mover, turns },
            None if variation.is_drawn => Evaluation::Draw,
            None => Evaluation::Lead(for_side(mover, variation.score.points())),
        };
        Line { evaluation, turns: variation.turns }
    }

    /// This line as it looks one turn earlier, when `mover` is about to play `turn`.
    pub(crate) fn led_by(mut self, mover: Side, turn: Turn) -> Line {
        if let Evaluation::Forced { winner, turns } = &mut self.evaluation {
            *turns += u32::from(*winner == mover);
        }
        self.turns.insert(0, turn);
        self
    }
}

/// Turns White's `value` into that of `side`, or back.
fn for_side(side: Side, value: i32) -> i32 {
    match side {
        Side::White => value,
        Side::Black => -value,
    }
}
