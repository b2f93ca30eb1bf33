//! The coach's one sentence, which points at the board. It claims nothing that `millstone-coach`
//! has not worked out.

use millstone_coach::{
    Appraisal, Counsel, Fact, Flaw, Merit, Objection, Remark, counsel, facts, merits,
};
use millstone_engine::{Analysis, Forced};
use millstone_rules::{Game, Points, Position, Turn};
use millstone_view::{BoardView, TraceKind};

use super::spotlights;
use crate::{
    services::text::{Message, Voice, say},
    table::{self, Spotlight},
};

/// A sentence, and all that it points at.
pub struct Coaching {
    pub sentence: String,
    pub spotlight: Spotlight,
    /// The opponent's turn that it speaks of.
    pub reply: Option<Turn>,
}

impl Coaching {
    /// What to do now, or if nothing presses, what the opponent has just done.
    pub fn before_turn(game: &Game, analysis: &Analysis, voice: Voice) -> Coaching {
        let position = game.position();
        let (counsel, points) = counsel(position, analysis);
        let (id, turns) = match counsel {
            Counsel::Win(turns) => (Message::CounselWin, turns),
            Counsel::Resist(turns) => (Message::CounselResist, turns),
            Counsel::Capture => (Message::CounselCapture, 0),
            Counsel::Defend => (Message::CounselDefend, 0),
            Counsel::BraceForLoss => (Message::CounselBrace, 0),
            Counsel::Counter => (Message::CounselCounter, 0),
            Counsel::Wait => (Message::CounselWait, 0),
            Counsel::Fork => (Message::CounselFork, 0),
            Counsel::MindFork => (Message::CounselMindFork, 0),
            Counsel::SpoilSetUp => (Message::CounselSpoil, 0),
            Counsel::MakeRoom => (Message::CounselMakeRoom, 0),
            Counsel::TakeCentre => (Message::CounselCentre, 0),
            Counsel::Seek(merit) => {
                let sentence = say!(voice, Message::CounselSeek, merit = merit_key(merit));
                return Coaching::new(sentence, Spotlight::NONE);
            }
            Counsel::Calm => match Coaching::on_latest(game, "opponent", voice) {
                Some(remark) => return remark,
                None if analysis.best.origin().is_none() => (Message::CounselCalmPlacing, 0),
                None => (Message::CounselCalm, 0),
            },
        };
        let gaps = points & position.empty();
        let count = if counsel == Counsel::MakeRoom { points.len() } else { gaps.len() };
        Coaching::new(
            say!(voice, id, turns = turns, count = count),
            spotlights::of_counsel(counsel, points),
        )
    }

    /// What the latest turn did, if anything. It was made `by` the `player` or the `opponent`.
    pub fn on_latest(game: &Game, by: &str, voice: Voice) -> Option<Coaching> {
        let (&turn, before) = game.turns().iter().zip(game.positions()).next_back()?;
        Coaching::on_deed(before, turn, by, voice)
    }

    /// What is wrong with the turn that `appraisal` judges.
    pub fn on_objection(objection: Objection, appraisal: &Appraisal, voice: Voice) -> Coaching {
        let reply = appraisal.after.turns.first().copied().filter(|&turn| turn != Turn::Pass);
        let (id, spotlight, reply) = match objection {
            Objection::Flawed(criticism) => {
                let (shown, none) = (spotlights::of_criticism(criticism), Spotlight::NONE);
                match criticism.flaw {
                    Flaw::AllowsWin(_) if reply.is_some() => {
                        (Message::ObjectionAllowsWin, none, reply)
                    }
                    Flaw::AllowsWin(_) => (Message::ObjectionPlain, none, None),
                    Flaw::MissesWin(_) => (Message::ObjectionMissesWin, none, None),
                    Flaw::AllowsDraw => (Message::ObjectionAllowsDraw, none, None),
                    Flaw::AllowsCapture => (Message::ObjectionAllowsCapture, shown, None),
                    Flaw::MissesCapture => (Message::ObjectionMissesCapture, shown, None),
                    Flaw::AllowsFork(fork) => (Message::ObjectionAllowsFork, shown, Some(fork)),
                    Flaw::LosesStone(_) => (Message::ObjectionLosesStone, shown, None),
                }
            }
            Objection::Cornered(centre) => (Message::ObjectionCorner, Spotlight::on(centre), None),
            Objection::Neglects(merit, points) => {
                let sentence = say!(voice, Message::ObjectionNeglects, merit = merit_key(merit));
                return Coaching::new(sentence, spotlights::of_merit(merit, points));
            }
            Objection::Weak if reply.is_some() => (Message::ObjectionWeak, Spotlight::NONE, reply),
            Objection::Weak => (Message::ObjectionPlain, Spotlight::NONE, None),
        };
        Coaching { sentence: say!(voice, id), spotlight, reply }
    }

    /// Why to play `turn`, a good one, which may be known to lead to a `forced` result.
    pub fn reason(before: &Position, turn: Turn, forced: Option<Forced>, voice: Voice) -> Coaching {
        let plain = |id, turns: u32| Coaching::new(say!(voice, id, turns = turns), Spotlight::NONE);
        match forced {
            Some(Forced::Win(turns)) => plain(Message::ReasonWins, turns),
            Some(Forced::Loss(_)) => plain(Message::ReasonResists, 0),
            None if before.turns().len() == 1 => plain(Message::ReasonOnlyTurn, 0),
            None => Coaching::on_purpose(before, turn, voice)
                .unwrap_or_else(|| plain(Message::ReasonSearched, 0)),
        }
    }

    /// What `turn` achieves, if that can be seen on the board.
    pub fn on_purpose(before: &Position, turn: Turn, voice: Voice) -> Option<Coaching> {
        match merits(before, turn).first().filter(|_| turn.capture().is_none()) {
            Some(&(merit, points)) => Some(Coaching::on_merit(merit, points, voice)),
            None => Coaching::on_deed(before, turn, "hint", voice),
        }
    }

    pub fn on_merit(merit: Merit, points: Points, voice: Voice) -> Coaching {
        Coaching::new(
            say!(voice, Message::ReasonMerit, merit = merit_key(merit)),
            spotlights::of_merit(merit, points),
        )
    }

    /// Draws its reply on `board`, unlike a hint, since it is not the player's to make.
    pub fn draw_reply(&self, board: &mut BoardView) {
        board.traces.extend(table::trace(TraceKind::Feared, self.reply));
    }

    pub fn new(sentence: String, spotlight: Spotlight) -> Coaching {
        Coaching { sentence, spotlight, reply: None }
    }

    fn on_deed(before: &Position, turn: Turn, by: &str, voice: Voice) -> Option<Coaching> {
        let worded = |remark: Remark| {
            let id = match remark.fact {
                Fact::ClosesLine => Message::DeedClosesLine,
                Fact::RunningMill => Message::DeedRunningMill,
                // Whether that matters is for an objection or a counsel to say.
                Fact::AllowsCapture => return None,
                Fact::DoubleThreat => Message::DeedDoubleThreat,
                Fact::BlocksLine => Message::DeedBlocksLine,
                Fact::BreaksThreat => Message::DeedBreaksThreat,
                Fact::OpensMill => Message::DeedOpensMill,
                Fact::Threatens => Message::DeedThreatens,
                Fact::PreparesLine => Message::DeedPreparesLine,
                Fact::TrapsStone => Message::DeedTrapsStone,
            };
            let spotlight =
                spotlights::of_remark(remark).seen_by_player(by != "opponent", before.board());
            Some(Coaching::new(say!(voice, id, by = by), spotlight))
        };
        facts(before, turn).into_iter().find_map(worded)
    }
}

pub const fn merit_key(merit: Merit) -> &'static str {
    match merit {
        Merit::Forks => "forks",
        Merit::Blocks => "blocks",
        Merit::StopsFork => "stops-fork",
        Merit::SplitsPair => "splits-pair",
        Merit::Central => "central",
        Merit::PreparesLine => "prepares-line",
        Merit::HemsIn => "hems-in",
        Merit::KeepsRoom => "keeps-room",
    }
}
