use std::sync::mpsc;

use millstone_link::{Event, Link};
use millstone_room::{Greeting, Hello, Presence, Refusal, Request, Token};

use crate::harness::{Client, Database, MORRIS, PATIENCE, Server, Traffic};

#[test]
fn a_turn_whose_answer_is_lost_is_resent_and_applies_once() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let [mut white, mut black] = Client::pair([&server; 2], MORRIS, &["d6", "d2"]);

    server.front.allow(Traffic::OnlyToServer);
    white.send(Request::Play { step: 2, turn: "a1".into() });
    assert_eq!(white.until_down(), "the server fell silent");
    assert!(database.rooms().contains("a1"));
    server.front.allow(Traffic::Both);

    assert_eq!(white.answer(), Err(Refusal::Stale));
    assert_eq!(white.room.turns, ["d6", "d2", "a1"]);
    black.until(|room| room.step == 3 && room.friend == Presence::Connected);
    assert_eq!(black.play("a4"), Ok(()));
}

/// rustls panics instead if the build holds no cryptography, or two kinds.
#[test]
fn an_encrypted_address_never_falls_back_to_plain_text() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let address = format!("wss://{}", server.front.socket).parse().unwrap();
    let (report, events) = mpsc::channel();
    let hello = Hello::new(Token::random(), Greeting::Create(MORRIS));
    let _link = Link::open(address, hello, move |event| drop(report.send(event))).unwrap();
    assert!(matches!(events.recv_timeout(PATIENCE), Ok(Event::Down(_))));
    assert_eq!(database.rooms(), "");
}
