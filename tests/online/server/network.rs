use std::sync::mpsc;

use millstone_link::{Event, Link};
use millstone_room::{Greeting, Hello, Presence, Refusal, Reply, Request, Settings, Token};

use crate::harness::{Client, Database, MORRIS, PATIENCE, Raw, Server, Traffic};

on_both_databases!(a_create_that_is_sent_again_finds_its_room);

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

fn a_create_that_is_sent_again_finds_its_room(database: Database) {
    let mut server = Server::on(&database);
    let token = Token::random();
    let create = |server: &Server, settings| {
        Client::arrive(server, token, Greeting::Create(settings)).unwrap().go_away().1
    };
    let code = create(&server, MORRIS);
    server.kill();
    server.restart();
    assert_eq!(create(&server, MORRIS), code);
    assert_eq!(database.query("SELECT code FROM rooms"), [code.to_string()]);
    assert_ne!(create(&server, Settings { seconds: None, ..MORRIS }), code);

    let mut host = Client::rejoin(&server, (token, code)).unwrap();
    host.send(Request::Leave);
    host.answer().unwrap();
    assert_ne!(create(&server, MORRIS), code, "the room that was left stays so");
}

#[test]
fn leaving_ends_the_connection_as_the_manual_says() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let mut host = Raw::new(&server);
    host.greet(Token::random(), Greeting::Create(MORRIS));
    assert_eq!(host.say(r#"{"type":"leave"}"#), Reply::Done);
    assert_eq!(host.hear(), Reply::Bye { reason: Refusal::UnknownRoom });
    assert_eq!(host.close_code(), 1000);
    assert_eq!(server.metric(r#"millstone_refusals_total{reason="unknown-room"}"#), 0);
}
