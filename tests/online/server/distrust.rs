use millstone_room::{Greeting, Refusal, Reply, Token};
use tungstenite::{
    Message,
    protocol::frame::{
        Frame,
        coding::{Data, OpCode},
    },
};

use crate::harness::{Client, Database, MORRIS, Raw, Server};

on_both_databases!(bad_messages_change_nothing, a_seat_needs_its_token);

fn bad_messages_change_nothing(database: Database) {
    let server = Server::on(&database);
    let [mut white, black] = Client::pair([&server; 2], MORRIS, &["d6"]);
    assert_eq!(white.play("d2"), Err(Refusal::OutOfTurn));

    let (token, code) = black.go_away();
    let mut black = Raw::new(&server);
    assert!(matches!(black.greet(token, Greeting::Rejoin { code }), Reply::Room(_)));
    for (message, reason) in [
        (r#"{"type":"play","step":1,"turn":"d6"}"#, Refusal::Illegal),
        (r#"{"type":"play","step":1,"turn":"d2xd6"}"#, Refusal::Illegal),
        (r#"{"type":"play","step":1,"turn":"é\u0000'; --"}"#, Refusal::Illegal),
        (r#"{"type":"play","step":0,"turn":"d2"}"#, Refusal::Stale),
        (r#"{"type":"accept","step":1,"offer":"draw"}"#, Refusal::NotNow),
        (r#"{"type":"play","step":-1,"turn":"d2"}"#, Refusal::Malformed),
        (r#"{"type":"win"}"#, Refusal::Malformed),
        (&"[".repeat(1000), Refusal::Malformed),
        ("", Refusal::Malformed),
    ] {
        assert_eq!(black.say(message), Reply::Refused { reason }, "{message}");
    }
    assert_eq!(black.say(vec![0, 159]), Reply::Refused { reason: Refusal::Malformed }, "binary");
    let padded = format!(r#"{{"type":"play","step":1,"turn":"d2"}}{}"#, " ".repeat(1024));
    assert_eq!(black.say(padded), Reply::Bye { reason: Refusal::TooLarge });

    let mut black = Client::rejoin(&server, (token, code)).unwrap();
    assert_eq!((black.room.step, &black.room.turns), (1, &white.room.turns));
    assert_eq!(black.play("d2"), Ok(()));
}

fn a_seat_needs_its_token(database: Database) {
    let server = Server::on(&database);
    let host = Client::create(&server, MORRIS);
    let code = host.room.code;
    assert_eq!(Client::rejoin(&server, (Token::random(), code)).err(), Some(Refusal::UnknownRoom));

    let (token, _) = Client::join(&server, code).unwrap().go_away();
    assert_eq!(Client::join(&server, code).err(), Some(Refusal::RoomFull));

    // A guest whose welcome was lost asks again, and the newer connection has the seat.
    let [mut old, mut new] = [(); 2].map(|()| Raw::new(&server));
    assert!(matches!(old.greet(token, Greeting::Join { code }), Reply::Room(_)));
    assert!(matches!(new.greet(token, Greeting::Join { code }), Reply::Room(_)));
    assert_eq!(old.hear(), Reply::Bye { reason: Refusal::Replaced });

    let written = database.rooms() + &server.log();
    assert!(written.contains("\"key\"") && written.contains("created a room"));
    assert!(!written.contains(&token.to_string()) && !written.contains(&host.token.to_string()));
}

#[test]
fn a_bad_hello_is_told_why() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    for (hello, reason) in [
        (r#"{"version":2}"#, Refusal::Version),
        (r#"{"type":"ping"}"#, Refusal::Malformed),
        (r#"{"version":1,"type":"join","token":"1","code":"K7M3QX"}"#, Refusal::Malformed),
    ] {
        assert_eq!(Raw::new(&server).say(hello), Reply::Bye { reason }, "{hello}");
    }
    assert_eq!(Raw::new(&server).say(vec![0, 159]), Reply::Bye { reason: Refusal::Malformed });
    let broken = Message::Frame(Frame::message(vec![0, 159], OpCode::Data(Data::Text), true));
    assert_eq!(Raw::new(&server).say(broken), Reply::Bye { reason: Refusal::Malformed });
    assert_eq!(database.rooms(), "");
}
