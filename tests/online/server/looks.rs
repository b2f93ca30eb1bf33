use std::sync::mpsc::{self, RecvTimeoutError};

use millstone_link::{Event, Link};
use millstone_room::{Code, Greeting, Hello, Presence, Refusal, Reply, Request, Token};

use crate::harness::{Client, Database, MORRIS, PATIENCE, Raw, Server};

on_both_databases!(a_look_shows_what_joining_would_and_stores_nothing);

fn look(server: &Server, token: Token, code: Code) -> Reply {
    Raw::new(server).greet(token, Greeting::Look { code })
}

fn a_look_shows_what_joining_would_and_stores_nothing(database: Database) {
    let server = Server::on(&database);
    let host = Client::create(&server, MORRIS);
    let (code, stored) = (host.room.code, database.rooms());

    let mut visitor = Raw::new(&server);
    let seen = visitor.greet(Token::random(), Greeting::Look { code });
    assert_eq!(visitor.close_code(), 1000);
    assert_eq!(database.rooms(), stored);
    assert_eq!(seen, Reply::Room(Client::join(&server, code).unwrap().room));
}

#[test]
fn a_look_is_refused_as_a_join_would_be() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let [full, _guest] = Client::pair([&server; 2], MORRIS, &[]);
    let mut closed = Client::create(&server, MORRIS);
    closed.send(Request::Leave);
    closed.answer().unwrap();
    for (code, reason) in [
        (full.room.code, Refusal::RoomFull),
        (closed.room.code, Refusal::UnknownRoom),
        ("AAAAAA".parse().unwrap(), Refusal::UnknownRoom),
    ] {
        assert_eq!(look(&server, Token::random(), code), Reply::Bye { reason });
    }
}

#[test]
fn a_look_with_a_seats_token_sees_that_seat_and_leaves_its_connection_alone() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let [_host, guest] = Client::pair([&server; 2], MORRIS, &[]);
    let stored = database.rooms();
    assert_eq!(look(&server, guest.token, guest.room.code), Reply::Room(guest.room.clone()));
    assert_eq!(database.rooms(), stored);
}

#[test]
fn a_link_that_looks_ends_with_its_answer() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let host = Client::create(&server, MORRIS);
    let hello = Hello::new(Token::random(), Greeting::Look { code: host.room.code });
    let (report, events) = mpsc::channel();
    let _link = Link::open(server.address(), hello, move |event| drop(report.send(event))).unwrap();
    let answer = events.recv_timeout(PATIENCE).unwrap();
    assert!(matches!(answer, Event::Room(room) if room.friend == Presence::Connected));
    assert_eq!(events.recv_timeout(PATIENCE), Err(RecvTimeoutError::Disconnected));
}
