//! The engine's figures and lines, in words.

use millstone_coach::{Evaluation, Line};
use millstone_rules::Side;
use millstone_view::{Action, EngineLine, ScorePlate};

use crate::{
    pages::parts::turn_list,
    services::text::{Message, Voice, say},
    table::view_side,
};

/// More than any screen has room for.
const MOST_TURNS_SHOWN: usize = 10;
/// A listener can follow only the start of a line.
const MOST_TURNS_SPOKEN: usize = 4;

pub fn score_plate(evaluation: Evaluation, voice: Voice) -> ScorePlate {
    let (text, label, leader) = match (evaluation, evaluation.winner_in_theory()) {
        (_, Some(winner)) => (
            say!(voice, Message::ScoreForced, side = winner.letter(), turns = 0),
            say!(voice, Message::StandingWonInTheory, side = voice.side(winner)),
            Some(winner),
        ),
        (Evaluation::Draw, _) => {
            (say!(voice, Message::ScoreDraw), say!(voice, Message::StandingDrawn), None)
        }
        (Evaluation::Forced { winner, turns }, _) => (
            say!(voice, Message::ScoreForced, side = winner.letter(), turns = turns),
            match turns {
                0 => voice.verdict(Some(winner)),
                _ => say!(voice, Message::StandingForced, side = voice.side(winner), turns = turns),
            },
            Some(winner),
        ),
        (Evaluation::Lead(points), _) => {
            let tenths = (points.abs() + 5) / 10;
            let leader = (tenths > 0).then_some(if points > 0 { Side::White } else { Side::Black });
            let side = leader.map(|side| voice.side(side)).unwrap_or_default();
            let words = match evaluation.standing().abs() {
                0..150 => say!(voice, Message::StandingEven),
                150..550 => say!(voice, Message::StandingBetter, side = side),
                _ => say!(voice, Message::StandingWinning, side = side),
            };
            let text = say!(
                voice,
                Message::ScoreLead,
                side = leader.map_or("none", Side::letter),
                whole = tenths / 10,
                tenths = tenths % 10
            );
            (text.clone(), format!("{text}: {words}"), leader)
        }
    };
    ScorePlate { text, label, leader: leader.map(view_side) }
}

/// `line`, whose first turn has `index` turns before it.
pub fn engine_line(
    line: &Line,
    index: usize,
    heading: Option<String>,
    action: Action,
    voice: Voice,
) -> EngineLine {
    let score = score_plate(line.evaluation, voice);
    let turns = || line.turns.iter().map(|&turn| voice.notation(turn));
    let numbered = |(at, turn)| match turn_list::number(at, at == index) {
        Some(number) => format!("{number}\u{a0}{turn}"),
        None => turn,
    };
    let spoken = turns().take(MOST_TURNS_SPOKEN).collect::<Vec<_>>().join(", ");
    let spoken = say!(voice, Message::EngineLineLabel, turns = spoken);
    EngineLine {
        label: [spoken.as_str(), &score.label].join(" "),
        turns: (index..).zip(turns()).take(MOST_TURNS_SHOWN).map(numbered).collect(),
        score,
        heading,
        action,
    }
}
