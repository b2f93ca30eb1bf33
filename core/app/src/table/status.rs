//! The words and buttons around the board that depend only on the turn being made.

use millstone_rules::{Game, Phase, Position};
use millstone_view::{Action, Command, Glyph, Status};

use super::{Draft, Refusal, Role, Table, draft::destinations, must_pass};
use crate::services::{
    controls::CommandExt,
    text::{Message, Text, Voice, say},
};

/// The first line of the status.
pub enum Headline {
    /// What to do next, for the only player at this device.
    TaskOfPlayer,
    /// What to do next, for whichever of two players at this device is to play.
    TaskOfSide,
    /// Something else, already in words.
    Said(String),
}

impl Table {
    pub fn status(&self, game: &Game, headline: Headline, text: &Text) -> Status {
        let (position, voice) = (game.position(), text.voice(game.rules()));
        let phase = match position.phase(position.mover()) {
            Phase::Pairing | Phase::Placing => Message::PhasePlacing,
            Phase::Sliding => Message::PhaseSliding,
            Phase::Flying => Message::PhaseFlying,
        };
        let latest = game.turns().iter().zip(game.positions()).next_back();
        // A hint and its reason need that line's room on a small screen.
        let latest = latest.filter(|_| self.suggestion.is_none());
        let unconfirmed = self.draft.unconfirmed().map(|turn| voice.hint(turn));
        Status {
            headline: match headline {
                Headline::TaskOfPlayer => self.instruction(position, "player", voice),
                Headline::TaskOfSide => self.instruction(position, "side", voice),
                Headline::Said(words) => words,
            },
            phase: say!(voice, phase),
            latest: unconfirmed.or(latest.map(|(&turn, before)| voice.turn(before, turn))),
            warning: self.refusal.map(|refusal| explain(refusal, voice)),
            thinking: false,
            news: self.queue_news(voice),
        }
    }

    /// Pass, Cancel and Confirm, each while it applies.
    pub fn prompts(&self, game: &Game, role: Role, text: &Text) -> Vec<Command> {
        let to_play = role == Role::ToPlay;
        let offers = [
            (
                to_play && must_pass(game.position()),
                text.command(Message::Pass, Glyph::Pass, Action::Pass).primary(),
            ),
            (
                self.has_draft() && role != Role::Watching,
                text.command(Message::Cancel, Glyph::Close, Action::Cancel),
            ),
            (
                to_play && self.awaits_confirmation(),
                text.command(Message::ConfirmTurn, Glyph::Check, Action::ConfirmTurn).primary(),
            ),
        ];
        offers.into_iter().filter_map(|(applies, command)| applies.then_some(command)).collect()
    }

    /// Hint, which becomes Play hint while one is shown, and so leaves the room to its reason.
    pub fn hint_tool(&self, role: Role, can_ask: bool, text: &Text) -> Command {
        if role == Role::ToPlay && self.suggestion.is_some() {
            text.command(Message::PlayHint, Glyph::Play, Action::PlayHint).primary()
        } else {
            text.command(Message::Hint, Glyph::Hint, Action::Hint).enabled(can_ask)
        }
    }

    /// What the player does next, in the variant for `audience`.
    pub(super) fn instruction(&self, position: &Position, audience: &str, voice: Voice) -> String {
        let id = match (self.draft, position.phase(position.mover())) {
            _ if must_pass(position) => Message::TaskPass,
            (Draft::Unconfirmed(_), _) => Message::TaskConfirm,
            (Draft::Capturing(_), _) => Message::TaskCapture,
            (Draft::HalfPair(_), _) => Message::TaskSecondOfPair,
            (Draft::Lifted(from), _) if destinations(position, from).is_empty() => {
                Message::TaskLiftAnother
            }
            (Draft::Lifted(_), _) => Message::TaskDestination,
            (Draft::Empty, Phase::Pairing) => Message::TaskPair,
            (Draft::Empty, Phase::Placing) if can_slide(position) => Message::TaskPlaceOrSlide,
            (Draft::Empty, Phase::Placing) => Message::TaskPlace,
            (Draft::Empty, Phase::Sliding) => Message::TaskSlide,
            (Draft::Empty, Phase::Flying) => Message::TaskFly,
        };
        say!(voice, id, audience = audience, side = voice.side(position.mover()))
    }
}

fn can_slide(position: &Position) -> bool {
    position.turns().iter().any(|turn| turn.origin().is_some())
}

pub fn explain(refusal: Refusal, voice: Voice) -> String {
    match refusal {
        Refusal::Illegal(illegal) => voice.broken_rule(illegal),
        Refusal::NothingLifted => say!(voice, Message::RefusedNothingLifted),
        Refusal::Surrounded => say!(voice, Message::RefusedSurrounded),
        Refusal::MustPass => say!(voice, Message::RefusedMustPass),
        Refusal::NotYourTurn => say!(voice, Message::RefusedNotYourTurn),
        Refusal::QueueSpoilt => say!(voice, Message::RefusedQueued),
    }
}
