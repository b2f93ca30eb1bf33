use std::time::{Duration, Instant};

use millstone_link::Event;
use millstone_room::{Offer, Presence, Refusal, Request, Settings};
use millstone_rules::{Outcome, Side, Victory};

use crate::harness::{Client, Database, MORRIS, Server, eventually};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

on_both_databases!(
    a_killed_server_keeps_turns_and_offers_and_charges_nobody,
    a_flag_falls_with_both_players_gone,
    only_idle_rooms_expire,
    every_stored_format_opens,
);

fn a_killed_server_keeps_turns_and_offers_and_charges_nobody(database: Database) {
    let mut server = Server::on(&database);
    let [mut white, mut black] = Client::pair([&server; 2], MORRIS, &["d6", "d2"]);
    database.let_pass(Duration::from_secs(100));
    black.wait(|event| {
        matches!(event, Event::Clocks(it) if it.millis.white < 505_000).then_some(())
    });
    let began = Instant::now();
    white.play("a1").unwrap();
    white.send(Request::Offer { step: 3, offer: Offer::Draw });
    white.answer().unwrap();
    let before = white.room.clone();

    server.kill();
    let killed = Instant::now();
    // Five failed attempts to reconnect take a couple of seconds.
    (0..5).for_each(|_| drop(black.until_down()));
    let seat = black.go_away();
    let downtime = killed.elapsed();
    server.restart();

    let after = Client::rejoin(&server, seat).unwrap().room;
    let uptime = began.elapsed() - downtime;
    assert_eq!((after.turns, after.proposal), (before.turns, before.proposal));
    let (before, after) = (before.clocks.unwrap(), after.clocks.unwrap());
    assert_eq!((after.millis.white, after.running), (before.millis.white, Some(Side::Black)));
    let charged = Duration::from_millis(before.millis.black.saturating_sub(after.millis.black));
    assert!(charged <= uptime, "charged {charged:?} for {uptime:?} up and {downtime:?} down");
}

fn a_flag_falls_with_both_players_gone(database: Database) {
    let server = Server::on(&database);
    let settings = Settings { seconds: Some(1), ..MORRIS };
    let [white, black] = Client::pair([&server; 2], settings, &["d6"]);
    let seat = white.go_away();
    black.send(Request::Play { step: 1, turn: "d2".into() });
    drop(black);

    eventually("the loss is stored", || database.rooms().contains(r#"{"win":["b","time"]}"#));
    let room = Client::rejoin(&server, seat).unwrap().room;
    assert_eq!(room.outcome, Some(Outcome::Win(Side::Black, Victory::Time)));
    assert_eq!(room.clocks.unwrap().millis.white, 0);
}

fn only_idle_rooms_expire(database: Database) {
    let server = Server::on(&database);
    let mut idle = Client::create(&server, MORRIS);
    let [mut white, _black] = Client::pair([&server; 2], MORRIS, &["d6", "d2"]);
    database.let_pass(8 * DAY);

    idle.wait(|event| (*event == Event::Ended(Refusal::UnknownRoom)).then_some(()));
    assert_eq!(Client::join(&server, idle.room.code).err(), Some(Refusal::UnknownRoom));
    white.until(|room| room.outcome.is_some());
    assert_eq!(database.query("SELECT code FROM rooms"), [white.room.code.to_string()]);
}

fn every_stored_format_opens(database: Database) {
    let server = Server::on(&database);
    let first = include_str!("../data/room-v1.json");
    database.query(&format!("INSERT INTO rooms VALUES ('K7M3QX', 9, 9000000, '{first}')"));
    database.query(r#"INSERT INTO rooms VALUES ('AAAAAA', 1, 0, '{"v99":{}}')"#);

    let seat = ("5f1c0e7a9b3d4c2e8a6f0b1d7c9e3a42".parse().unwrap(), "K7M3QX".parse().unwrap());
    let mut black = Client::rejoin(&server, seat).unwrap();
    assert_eq!((black.room.side, black.room.friend), (Side::Black, Presence::Away));
    assert_eq!(black.room.clocks.unwrap().millis.white, 595_800);
    black.send(Request::Accept { step: 12, offer: Offer::Undo });
    black.answer().unwrap();
    assert_eq!(black.room.turns, ["d6", "d2"]);

    eventually("it meets the later format", || server.log().contains("AAAAAA is unreadable"));
    assert!(database.rooms().contains("v99"));
}

#[test]
fn a_stopping_server_says_so_and_exits_cleanly() {
    let database = Database::sqlite();
    let mut server = Server::on(&database);
    let [mut white, black] = Client::pair([&server; 2], MORRIS, &["d6"]);
    assert!(server.stop().success());
    assert_eq!(white.until_down(), Refusal::Unavailable.to_string());
    assert!(!database.rooms().contains("instance"), "nobody is left shown as connected");

    black.send(Request::Play { step: 1, turn: "d2".into() });
    server.restart();
    assert_eq!(white.until(|room| room.step == 2).turns, ["d6", "d2"]);
}
