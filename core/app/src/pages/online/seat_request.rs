//! Asking a server for a seat, and taking it.

use millstone_room::{
    Address, Greeting, Hello, Invite, LinkEvent, Outage, Refusal, Request, Settings, Snapshot,
    Token,
};

use super::{
    problem::Problem,
    visit::{Visit, rejoin},
};
use crate::{
    host::Socket,
    services::{
        context::Context,
        saves::{Receipt, WriteState},
        stored::Seat,
    },
};

/// A request for a seat that the server has yet to answer.
pub struct SeatRequest {
    pub server: Address,
    hello: Hello,
    /// The server is asked only once the token is on disk.
    token_saved: Receipt,
    socket: Option<Box<dyn Socket>>,
}

impl SeatRequest {
    pub fn create(server: Address, settings: Settings, cx: &mut Context) -> SeatRequest {
        SeatRequest::new(server, cx.draw_token(), Greeting::Create(settings), cx)
    }

    pub fn join(invite: Invite, cx: &mut Context) -> SeatRequest {
        let fresh = cx.draw_token();
        let token = cx.saves.seats.token_for(&invite, fresh);
        SeatRequest::new(invite.server, token, Greeting::Join { code: invite.code }, cx)
    }

    fn new(server: Address, token: Token, greeting: Greeting, cx: &mut Context) -> SeatRequest {
        let (hello, token_saved) = (Hello::new(token, greeting), cx.saves.save_seats());
        SeatRequest { server, hello, token_saved, socket: None }
    }

    pub fn is_joining(&self) -> bool {
        matches!(self.hello.greeting, Greeting::Join { .. })
    }

    /// Returns what came of it, once the server has answered. The request is then spent.
    pub fn advance(&mut self, cx: &mut Context) -> Option<Result<Visit, Problem>> {
        if cx.saves.state_of(self.token_saved) == WriteState::Pending {
            return None;
        }
        let open = || cx.network.connect(self.server.clone(), self.hello);
        let answer = answer_to_hello(self.socket.get_or_insert_with(open).as_ref())?;
        let socket = self.socket.take()?;
        Some(answer.map(|room| self.take_seat(room, socket, cx)))
    }

    /// Only now is an earlier seat given up, so a mistyped code costs no game.
    fn take_seat(&self, room: Snapshot, socket: Box<dyn Socket>, cx: &mut Context) -> Visit {
        if let Some(earlier) = &cx.saves.seats.held {
            // A link that is dropped still delivers what it was given.
            rejoin(earlier, cx).send(Request::Leave);
        }
        cx.saves.forget_seat(cx.today);
        let (server, token) = (self.server.clone(), self.hello.token);
        if !cx.saves.online.visited.contains(&server) {
            cx.saves.online.visited.push(server.clone());
            cx.saves.save_online();
        }
        Visit::begin(Seat { server, token, room, unanswered: Vec::new() }, socket, cx)
    }
}

/// The first news on a new `socket`: the room, or why there is none.
pub fn answer_to_hello(socket: &dyn Socket) -> Option<Result<Snapshot, Problem>> {
    Some(match socket.next_event()? {
        LinkEvent::Room(room) if room.game().is_ok() => Ok(room),
        LinkEvent::Room(_) => Err(Problem::Refused(Refusal::Version)),
        LinkEvent::Ended(reason) => Err(Problem::Refused(reason)),
        LinkEvent::Down(_) | LinkEvent::Clocks(_) | LinkEvent::Answered(..) => {
            Err(Problem::Unreachable(socket.outage().unwrap_or(Outage::NoAnswer)))
        }
    })
}
