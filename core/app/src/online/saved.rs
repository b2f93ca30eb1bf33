//! What online play keeps on disk.

use millstone_room::{Address, Code, Greeting, Hello, Invite, Presence, Request, Snapshot, Token};
use millstone_rules::{Rules, Side};
use serde::{Deserialize, Serialize};

use super::socket::Socket;
use crate::{context::Context, matches::Match, setup::Setup};

/// What the lobby remembers.
#[derive(Clone, Serialize, Deserialize)]
pub struct OnlineChoices {
    /// The player's own choice, in place of the build's.
    pub server: Option<Address>,
    /// The servers on which the player has had a seat.
    pub visited: Vec<Address>,
    pub setup: Setup,
}

impl Default for OnlineChoices {
    fn default() -> OnlineChoices {
        let setup = Setup::online(Rules::Dara, Side::White);
        OnlineChoices { server: None, visited: Vec::new(), setup }
    }
}

/// The secrets that let this device back into a room.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Seats {
    pub held: Option<Booking>,
    /// A seat that was asked for. The server may have granted it, though no answer came.
    asked_for: Option<(Address, Code, Token)>,
}

impl Seats {
    /// The token with which to join: the same as before, if this is another try.
    pub fn token_for(&mut self, invite: &Invite) -> Token {
        let token = match &self.asked_for {
            Some((server, code, token)) if (server, *code) == (&invite.server, invite.code) => {
                *token
            }
            _ => Token::random(),
        };
        self.asked_for = Some((invite.server.clone(), invite.code, token));
        token
    }
}

/// A seat in a room.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Booking {
    pub server: Address,
    pub token: Token,
    /// As last heard, so that there is a board to show while reconnecting.
    pub room: Snapshot,
    /// Sent again on each connection, so that not even a turn made offline is lost.
    pub unanswered: Vec<Request>,
}

impl Booking {
    pub fn invite(&self) -> Invite {
        Invite { server: self.server.clone(), code: self.room.code }
    }

    pub fn connect(&self, cx: &Context) -> Socket {
        let hello = Hello::new(self.token, Greeting::Rejoin { code: self.room.code });
        let socket = Socket::open(self.server.clone(), hello, cx);
        self.unanswered.iter().for_each(|request| socket.send(request.clone()));
        socket
    }

    /// Whether leaving now would resign a game.
    pub fn is_playing(&self) -> bool {
        self.room.outcome.is_none() && self.room.friend != Presence::Awaited
    }

    /// The game as the history, a record or a review takes it.
    pub fn as_match(&self, cx: &Context) -> Option<Match> {
        let Snapshot { rules, side, seconds, outcome, .. } = self.room;
        let mut setup = Setup::online(rules, side);
        setup.set_minutes(seconds.map_or(0, |seconds| seconds.div_ceil(60).cast_signed()));
        let mut state = Match::taking_over(self.room.game().ok()?, setup, 0, cx.today);
        outcome.into_iter().for_each(|outcome| state.conclude(outcome));
        Some(state)
    }

    /// Puts the game in the history, unless nothing happened in it.
    pub fn archive(&self, cx: &mut Context) {
        if let Some(state) = self.as_match(cx).filter(|_| !self.room.turns.is_empty()) {
            cx.saves.add_to_history(state);
        }
    }
}

/// Drops the seat that is held. A finished game went to the history as it ended.
pub fn forget_seat(cx: &mut Context) {
    if let Some(booking) = cx.saves.seats.held.take() {
        if booking.room.outcome.is_none() {
            booking.archive(cx);
        }
        cx.saves.save_seats();
    }
}
