//! Puts the coach's facts about a reviewed turn into sentences. It claims nothing of its own.

use millstone_coach::{
    Appraisal, Criticism, Fact, Flaw, Remark, TurningPoint, criticise, facts, turning_point,
};
use millstone_rules::{Position, Turn};

use crate::{
    pages::parts::spotlights,
    services::text::{Message, Voice, say},
    table::Spotlight,
};

/// A few sentences, and the points that they are about.
#[derive(Default)]
pub struct Comments {
    pub sentences: Vec<String>,
    /// For the side that made the turn.
    pub spotlight: Spotlight,
}

impl Comments {
    /// Adds a sentence on what `turn` does, if it does anything.
    pub fn remark_on(&mut self, before: &Position, turn: Turn, voice: Voice) {
        let Some(&remark @ Remark { fact, points }) = facts(before, turn).first() else { return };
        let sentence = say!(
            voice,
            fact_id(fact),
            points = voice.points(points),
            gaps = voice.points(points & before.after(turn).empty()),
            arrivals = voice.points(points & turn.arrivals()),
            count = points.len(),
        );
        self.add(sentence, spotlights::of_remark(remark));
    }

    /// Adds a sentence on why a marked `turn` is bad, if the coach can tell.
    pub fn explain_mistake(
        &mut self,
        before: &Position,
        turn: Turn,
        appraisal: &Appraisal,
        voice: Voice,
    ) {
        let Some(criticism @ Criticism { flaw, points }) = criticise(before, turn, appraisal)
        else {
            return;
        };
        let after = before.after(turn);
        let (id, turns, reply) = match flaw {
            Flaw::AllowsWin(turns) => (Message::FlawAllowsWin, turns, None),
            Flaw::MissesWin(turns) => (Message::FlawMissesWin, turns, None),
            Flaw::AllowsDraw => (Message::FlawAllowsDraw, 0, None),
            Flaw::AllowsCapture => (Message::FlawAllowsCapture, 0, None),
            Flaw::MissesCapture => (Message::FlawMissesCapture, 0, None),
            Flaw::AllowsFork(reply) => (Message::FlawAllowsFork, 0, Some(reply)),
            Flaw::LosesStone(turns) => (Message::FlawLosesStone, turns, None),
        };
        let empty = reply.map_or(after, |reply| after.after(reply)).empty();
        let sentence = say!(
            voice,
            id,
            turn = voice.notation(turn),
            side = voice.side(before.mover()),
            other = voice.side(after.mover()),
            points = voice.points(points),
            gaps = voice.points(points & empty),
            arrivals = voice.points(reply.map(Turn::arrivals).unwrap_or_default()),
            turns = turns,
        );
        self.add(sentence, spotlights::of_criticism(criticism));
    }

    /// Adds a sentence on how a marked turn changed the result, if it surely did.
    pub fn tell_turning_point(&mut self, before: &Position, appraisal: &Appraisal, voice: Voice) {
        let id = turning_point(before.mover(), appraisal).map(|change| match change {
            TurningPoint::LostWonGame => Message::TurningLostWonGame,
            TurningPoint::GaveUpWin => Message::TurningGaveUpWin,
            TurningPoint::GaveUpDraw => Message::TurningGaveUpDraw,
        });
        self.sentences.extend(id.map(|id| say!(voice, id)));
    }

    fn add(&mut self, sentence: String, spotlight: Spotlight) {
        self.sentences.push(sentence);
        self.spotlight = spotlight;
    }
}

const fn fact_id(fact: Fact) -> Message {
    match fact {
        Fact::ClosesLine => Message::FactClosesLine,
        Fact::BlocksLine => Message::FactBlocksLine,
        Fact::OpensMill => Message::FactOpensMill,
        Fact::Threatens => Message::FactThreatens,
        Fact::DoubleThreat => Message::FactDoubleThreat,
        Fact::RunningMill => Message::FactRunningMill,
        Fact::TrapsStone => Message::FactTrapsStone,
        Fact::AllowsCapture => Message::FactAllowsCapture,
        Fact::BreaksThreat => Message::FactBreaksThreat,
        Fact::PreparesLine => Message::FactPreparesLine,
    }
}
