use std::{
    sync::mpsc::{self, Receiver},
    time::Instant,
};

use millstone_link::{Event, Link};
use millstone_room::{
    Address, Code, Greeting, Hello, Presence, Refusal, Request, Settings, Snapshot, Token,
};
use millstone_rules::{Rules, Side};

use super::{PATIENCE, Server};

pub const MORRIS: Settings =
    Settings { rules: Rules::MORRIS, seconds: Some(600), side: Side::White };

/// A player with a link and no app.
pub struct Client {
    pub token: Token,
    pub room: Snapshot,
    link: Link,
    events: Receiver<Event>,
}

impl Client {
    pub fn arrive(server: &Server, token: Token, greeting: Greeting) -> Result<Client, Refusal> {
        Client::at(&server.address(), token, greeting)
    }

    pub fn at(address: &Address, token: Token, greeting: Greeting) -> Result<Client, Refusal> {
        let (report, events) = mpsc::channel();
        let report = move |event| drop(report.send(event));
        let link = Link::open(address.clone(), Hello::new(token, greeting), report).unwrap();
        let start = Instant::now();
        loop {
            match events.recv_timeout(PATIENCE.saturating_sub(start.elapsed())).unwrap() {
                Event::Room(room) => return Ok(Client { token, room, link, events }),
                Event::Ended(reason) => return Err(reason),
                _ => {}
            }
        }
    }

    pub fn create(server: &Server, settings: Settings) -> Client {
        Client::arrive(server, Token::random(), Greeting::Create(settings)).unwrap()
    }

    pub fn join(server: &Server, code: Code) -> Result<Client, Refusal> {
        Client::arrive(server, Token::random(), Greeting::Join { code })
    }

    pub fn rejoin(server: &Server, (token, code): (Token, Code)) -> Result<Client, Refusal> {
        Client::arrive(server, token, Greeting::Rejoin { code })
    }

    /// White on one server and Black on another or the same, after `turns`.
    pub fn pair(servers: [&Server; 2], settings: Settings, turns: &[&str]) -> [Client; 2] {
        let host = Client::create(servers[0], settings);
        let guest = Client::join(servers[1], host.room.code).unwrap();
        let mut pair = [host, guest];
        pair[0].until(|room| room.friend == Presence::Connected);
        for (number, turn) in turns.iter().enumerate() {
            pair[number % 2].play(turn).unwrap();
            pair[1 - number % 2].until(|room| room.turns.len() > number);
        }
        pair
    }

    /// Hangs up, and returns what it takes to come back.
    pub fn go_away(self) -> (Token, Code) {
        (self.token, self.room.code)
    }

    pub fn send(&self, request: Request) {
        self.link.send(request);
    }

    #[track_caller]
    pub fn answer(&mut self) -> Result<(), Refusal> {
        self.wait(|event| match event {
            Event::Answered(_, answer) => Some(*answer),
            _ => None,
        })
    }

    #[track_caller]
    pub fn play(&mut self, turn: &str) -> Result<(), Refusal> {
        self.send(Request::Play { step: self.room.step, turn: turn.into() });
        self.answer()
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Snapshot) -> bool) -> &Snapshot {
        if !holds(&self.room) {
            self.wait(|event| matches!(event, Event::Room(room) if holds(room)).then_some(()));
        }
        &self.room
    }

    #[track_caller]
    pub fn until_down(&mut self) -> String {
        self.wait(|event| match event {
            Event::Down(cause) => Some(cause.clone()),
            _ => None,
        })
    }

    #[track_caller]
    pub fn wait<T>(&mut self, wanted: impl Fn(&Event) -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            let Ok(event) = self.events.recv_timeout(PATIENCE.saturating_sub(start.elapsed()))
            else {
                panic!("waited in vain in {:#?}", self.room);
            };
            if let Event::Room(room) = &event {
                self.room = room.clone();
            }
            if let Some(found) = wanted(&event) {
                return found;
            }
        }
    }
}
