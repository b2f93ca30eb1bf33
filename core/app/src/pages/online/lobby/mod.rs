//! Choosing a server, and asking it for a seat.

mod view;

use millstone_room::{Address, Invite, Refusal, Settings};
use millstone_view::{Action, Choice, Cue, Entry};

use super::{problem::Problem, seat_request::SeatRequest, visit::Visit};
use crate::{
    pages::{
        parts::setup_fields::SetupFields,
        route::{Bookmark, Next, Route},
    },
    services::{context::Context, stored::standard_rules},
};

/// In characters. A whole shared message fits several times over.
const LONGEST_ENTRY: usize = 2000;

pub struct Lobby {
    code: String,
    server: String,
    /// What went wrong, and under which field it is shown.
    problem: Option<(Entry, Problem)>,
    request: Option<SeatRequest>,
}

impl Lobby {
    pub fn new(cx: &Context) -> Lobby {
        let chosen = cx.saves.online.server.as_ref().or(cx.default_server.as_ref());
        let server = chosen.map(Address::to_string).unwrap_or_default();
        Lobby { code: String::new(), server, problem: None, request: None }
    }

    pub fn with_code(self, code: String) -> Lobby {
        Lobby { code: shortened(&code), ..self }
    }

    /// The lobby of a player whom the server no longer lets into a room.
    pub fn turned_out(mut self, reason: Refusal, cx: &mut Context) -> Lobby {
        let is_gone = reason == Refusal::UnknownRoom;
        if is_gone {
            cx.saves.forget_seat(cx.today);
        }
        self.fail(
            Entry::RoomCode,
            if is_gone { Problem::Closed } else { Problem::Refused(reason) },
            cx,
        );
        self
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let setup = &mut cx.saves.online.setup;
        match action {
            Action::Choose { choice: Choice::Game { game } } if game != setup.game() => {
                setup.rules = standard_rules(game);
            }
            Action::Choose { choice: Choice::Against { .. } } => {}
            Action::Choose { choice } => setup.choose(choice),
            Action::SetMinutes { minutes } => setup.set_minutes(minutes),
            Action::Pasted { text } if text.trim().is_empty() => {
                self.fail(Entry::RoomCode, Problem::NothingToPaste, cx);
            }
            Action::Edit { entry: Entry::RoomCode, text } | Action::Pasted { text } => {
                (self.code, self.problem) = (shortened(&text), None);
            }
            Action::Edit { entry: Entry::Server, text } => {
                (self.server, self.problem) = (shortened(&text), None);
            }
            Action::Background => self.remember(cx),
            Action::Paste => cx.cues.push(Cue::ReadClipboard),
            Action::CreateRoom if self.request.is_none() => self.create(cx),
            Action::JoinRoom if self.request.is_none() => match self.invite() {
                Ok(invite) if cx.saves.seats.has_one_in(&invite) => {
                    return self.act(Action::ContinueRoom, cx);
                }
                Ok(invite) => self.ask(SeatRequest::join(invite, cx)),
                Err(problem) => self.fail(Entry::RoomCode, problem, cx),
            },
            Action::ContinueRoom => return Next::Replace(Route::Room),
            Action::Cancel if self.request.is_some() => self.request = None,
            Action::Cancel => return Next::Back,
            _ => {}
        }
        Next::Stay
    }

    /// Returns the visit once the server has granted a seat.
    pub fn advance(&mut self, cx: &mut Context) -> Option<Visit> {
        let answer = self.request.as_mut()?.advance(cx)?;
        let request = self.request.take()?;
        let entry = if request.is_joining() { Entry::RoomCode } else { Entry::Server };
        match answer {
            Ok(_) => self.adopt(&request.server, cx),
            Err(problem) => self.fail(entry, problem, cx),
        }
        answer.ok()
    }

    /// A player who had no server keeps the one that has granted a seat.
    pub fn adopt(&mut self, server: &Address, cx: &mut Context) {
        if self.server.trim().is_empty() {
            self.server = server.to_string();
        }
        self.remember(cx);
    }

    pub fn bookmark(&self) -> Bookmark {
        let server = Action::Edit { entry: Entry::Server, text: self.server.clone() };
        Route::Lobby { code: self.code.clone() }.then([server])
    }

    /// Saves the set-up, and the server unless it is half typed. An empty one means the build's.
    pub fn remember(&self, cx: &mut Context) {
        match self.address() {
            Err(Problem::Address) => {}
            typed => {
                cx.saves.online.server =
                    typed.ok().filter(|it| Some(it) != cx.default_server.as_ref());
            }
        }
        cx.saves.save_online();
    }

    pub(super) fn address(&self) -> Result<Address, Problem> {
        if self.server.trim().is_empty() {
            return Err(Problem::NoServer);
        }
        self.server.parse().map_err(|_| Problem::Address)
    }

    /// A link names its own server, and a bare code is for the one in the form.
    pub(super) fn invite(&self) -> Result<Invite, Problem> {
        if self.code.contains("://") {
            return self.code.parse().map_err(|_| Problem::Link);
        }
        let code = self.code.parse().map_err(Problem::Code)?;
        Ok(Invite { server: self.address()?, code })
    }

    fn create(&mut self, cx: &mut Context) {
        let setup = cx.saves.online.setup;
        let seconds = setup.allowance().map(|allowance| allowance.as_secs() as u32);
        let settings = Settings { rules: setup.rules, seconds, side: setup.side };
        match self.address() {
            Ok(server) => self.ask(SeatRequest::create(server, settings, cx)),
            Err(problem) => self.fail(Entry::Server, problem, cx),
        }
    }

    fn ask(&mut self, request: SeatRequest) {
        (self.request, self.problem) = (Some(request), None);
    }

    fn fail(&mut self, entry: Entry, problem: Problem, cx: &mut Context) {
        self.problem = Some((entry, problem));
        cx.announce(problem.explain(&cx.text));
    }
}

fn shortened(typed: &str) -> String {
    typed.chars().take(LONGEST_ENTRY).collect()
}
