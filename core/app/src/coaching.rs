//! Puts the coach's computed facts into sentences. It claims nothing of its own.

use millstone_coach::{Advice, Concern, Fact, Remark, facts, situation};
use millstone_engine::{Analysis, Forced};
use millstone_rules::{Game, Phase, Points, Position, Side, Turn};

use crate::text::{Text, Voice, say};

/// A few sentences, and the points that they are about.
#[derive(Default)]
pub struct Coaching {
    pub sentences: Vec<String>,
    pub spotlit: Points,
}

/// The turn that a remark is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    PlayersTurn,
    Reply,
    Reviewed,
    Hint,
}

impl Coaching {
    /// What each side's last turn did and, once it is the `player`'s turn, what to do now.
    pub fn in_practice(
        game: &Game,
        player: Side,
        analysis: Option<&Analysis>,
        text: &Text,
    ) -> Coaching {
        let (mut coaching, voice) = (Coaching::default(), text.voice(game.rules()));
        let played = game.turns().iter().zip(game.positions());
        let is_to_play = game.position().mover() == player;
        for (&turn, before) in
            played.skip(game.turns().len().saturating_sub(1 + usize::from(is_to_play)))
        {
            let subject =
                if before.mover() == player { Subject::PlayersTurn } else { Subject::Reply };
            // Only the last thing said is spotlit: the board has changed since the earlier turn.
            coaching.spotlit = Points::NONE;
            coaching.remark_on(before, turn, subject, 1, voice);
        }
        if is_to_play {
            coaching.advise(game.position(), analysis, voice);
        }
        coaching
    }

    /// A hint in words, with its reason.
    pub fn on_hint(
        position: &Position,
        hint: Turn,
        analysis: Option<&Analysis>,
        text: &Text,
    ) -> Coaching {
        let voice = text.voice(position.rules());
        let mut coaching = Coaching { sentences: vec![voice.hint(hint)], spotlit: Points::NONE };
        match analysis.and_then(|analysis| analysis.score.forced()) {
            Some(Forced::Win(turns)) => {
                coaching.add(say!(voice, "reason-wins", turns = turns), Points::NONE);
            }
            Some(Forced::Loss(_)) => coaching.add(say!(voice, "reason-resists"), Points::NONE),
            None => coaching.remark_on(position, hint, Subject::Hint, 2, voice),
        }
        if coaching.sentences.len() == 1 {
            let id =
                if position.turns().len() == 1 { "reason-only-turn" } else { "reason-searched" };
            coaching.add(say!(voice, id), Points::NONE);
        }
        coaching
    }

    /// Adds at most `most` sentences on what `turn` does.
    pub fn remark_on(
        &mut self,
        before: &Position,
        turn: Turn,
        subject: Subject,
        most: usize,
        voice: Voice,
    ) {
        let (subject_id, tense) = match subject {
            Subject::PlayersTurn => ("subject-your-turn", "past"),
            Subject::Reply => ("subject-reply", "past"),
            Subject::Reviewed => ("subject-this-turn", "past"),
            Subject::Hint => ("subject-hint", "present"),
        };
        // What a hint gives away is no reason for it.
        let belongs =
            |remark: &Remark| subject != Subject::Hint || remark.fact != Fact::AllowsCapture;
        for Remark { fact, points } in facts(before, turn).into_iter().filter(belongs).take(most) {
            let sentence = say!(
                voice,
                fact_id(fact),
                subject = say!(voice, subject_id),
                tense = tense,
                points = voice.points(points),
                gaps = voice.points(points & before.after(turn).empty()),
                count = points.len(),
            );
            self.add(sentence, points);
        }
    }

    fn advise(&mut self, position: &Position, analysis: Option<&Analysis>, voice: Voice) {
        let forced = analysis.and_then(|analysis| Some((analysis.score.forced()?, analysis)));
        let (id, points, turns) = match (forced, situation(position).first()) {
            (Some((Forced::Win(turns), Analysis { best, .. })), _) => {
                ("advice-forced-win", best.origin().map_or(best.arrivals(), Points::from), turns)
            }
            (Some((Forced::Loss(turns), Analysis { line, .. })), _) => (
                "advice-forced-loss",
                line.get(1).map(|reply| reply.arrivals()).unwrap_or_default(),
                turns,
            ),
            (None, Some(&Advice { concern, points })) => (concern_id(concern), points, 0),
            (None, None) => match position.phase(position.mover()) {
                Phase::Pairing | Phase::Placing => ("advice-calm-placing", Points::NONE, 0),
                Phase::Sliding | Phase::Flying => ("advice-calm-moving", Points::NONE, 0),
            },
        };
        let (all, gaps) = (voice.points(points), voice.points(points & position.empty()));
        self.add(
            say!(voice, id, points = all, gaps = gaps, count = points.len(), turns = turns),
            points,
        );
    }

    fn add(&mut self, sentence: String, points: Points) {
        self.sentences.push(sentence);
        self.spotlit |= points;
    }
}

const fn fact_id(fact: Fact) -> &'static str {
    match fact {
        Fact::ClosesLine => "fact-closes-line",
        Fact::BlocksLine => "fact-blocks-line",
        Fact::OpensMill => "fact-opens-mill",
        Fact::Threatens => "fact-threatens",
        Fact::DoubleThreat => "fact-double-threat",
        Fact::RunningMill => "fact-running-mill",
        Fact::TrapsStone => "fact-traps-stone",
        Fact::AllowsCapture => "fact-allows-capture",
        Fact::BreaksThreat => "fact-breaks-threat",
        Fact::PreparesLine => "fact-prepares-line",
    }
}

const fn concern_id(concern: Concern) -> &'static str {
    match concern {
        Concern::CanCapture => "advice-can-capture",
        Concern::MustDefend => "advice-must-defend",
        Concern::StonesTrapped => "advice-stones-trapped",
    }
}
