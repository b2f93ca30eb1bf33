//! Parts that are slow or half broken. Nobody is charged for them, and no wait is for ever.

use std::time::{Duration, Instant};

use millstone_link::Event;
use millstone_room::{Refusal, Request, Settings, Snapshot};
use millstone_rules::{Outcome, Side, Victory};

use crate::harness::{Client, Database, MORRIS, Proxy, Raw, Server, eventually};

const MOST_CHARGED: Duration = Duration::from_secs(2);

on_both_databases!(locked_rooms_stop_the_clocks, failing_writes_stop_the_clocks);

/// A game in which White's clock has just started.
struct Timed {
    white: Client,
    black: Client,
    began: Instant,
}

impl Timed {
    fn on(servers: [&Server; 2]) -> Timed {
        let [mut white, mut black] = Client::pair(servers, MORRIS, &["d6"]);
        let began = Instant::now();
        black.play("d2").unwrap();
        white.until(|room| room.step == 2);
        Timed { white, black, began }
    }

    /// White plays into a fault that has begun, and `outlast` ends it. Any time that the test
    /// itself took before the fault is allowed for.
    fn rides_out(mut self, outlast: impl FnOnce(&mut Client)) {
        let allowed = MOST_CHARGED + self.began.elapsed();
        self.white.send(Request::Play { step: 2, turn: "a1".into() });
        outlast(&mut self.white);

        let room = self.black.until(|room| room.step == 3);
        assert_eq!(room.turns, ["d6", "d2", "a1"]);
        let charged = charged_to_both(room);
        assert!(charged <= allowed, "the two were charged {charged:?}");
    }
}

fn charged_to_both(room: &Snapshot) -> Duration {
    let left = room.clocks.unwrap().millis;
    Duration::from_millis(2 * 600_000 - left.white - left.black)
}

/// Five seconds: far longer than anyone may be charged.
fn until_sent_away(player: &mut Client, server: &Server) {
    assert_eq!(player.until_down(), Refusal::Unavailable.to_string());
    assert!(!server.is_healthy());
    assert_eq!(server.metric("millstone_clocks_running"), 0);
}

fn locked_rooms_stop_the_clocks(database: Database) {
    let server = Server::on(&database);
    let game = Timed::on([&server; 2]);
    let lock = database.lock_rooms();
    game.rides_out(|white| {
        until_sent_away(white, &server);
        drop(lock);
    });
    assert!(server.is_healthy());
}

/// As in a full tablespace, only a write that has rows fails, and the beats are written.
fn failing_writes_stop_the_clocks(database: Database) {
    let server = Server::on(&database);
    let game = Timed::on([&server; 2]);
    let [fill, free] = if database.is_sqlite() {
        [
            "CREATE TRIGGER fill BEFORE UPDATE ON rooms BEGIN SELECT RAISE(ABORT, 'no space'); END",
            "DROP TRIGGER fill",
        ]
    } else {
        [
            "CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql
                 AS 'BEGIN RAISE disk_full USING MESSAGE = ''no space''; END';
             CREATE TRIGGER fill BEFORE UPDATE ON rooms FOR EACH ROW EXECUTE FUNCTION fill()",
            "DROP TRIGGER fill ON rooms",
        ]
    };
    database.run(fill);
    game.rides_out(|white| {
        until_sent_away(white, &server);
        assert_eq!(server.log().matches("no space").count(), 1, "it is logged, and once");
        database.run(free);
    });
}

#[test]
fn slow_writes_are_not_charged_turn_after_turn() {
    let database = Database::postgres();
    let server = Server::on(&database);
    let mut pair = Client::pair([&server; 2], MORRIS, &["d6"]);
    database.run(
        "CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql
             AS 'BEGIN PERFORM pg_sleep(0.4); RETURN NEW; END';
         CREATE TRIGGER dawdle BEFORE UPDATE ON rooms FOR EACH ROW EXECUTE FUNCTION dawdle()",
    );
    let began = Instant::now();
    let turns = ["d2", "a1", "a4", "g1", "g4", "b6", "f6", "b2", "f2", "c5"];
    for (number, turn) in (1..).zip(turns) {
        pair[number % 2].until(|room| room.turns.len() == number);
        pair[number % 2].play(turn).unwrap();
    }
    let charged = charged_to_both(&pair[0].room);
    let not_waiting = began.elapsed() - Duration::from_millis(400) * turns.len() as u32;
    assert!(charged <= not_waiting + Duration::from_secs(1), "the two were charged {charged:?}");
    assert!(server.log().contains("has been slow"));
}

#[test]
fn tries_during_a_fault_do_not_use_up_an_allowance() {
    let database = Database::sqlite();
    let server = Server::with(&database, &[]);
    let lock = database.lock_rooms();
    eventually("it is unwell", || !server.is_healthy());
    assert!((0..200).all(|_| Raw::connect(&server, "").err() == Some(503)));
    drop(lock);
    eventually("it is well", || server.is_healthy());
    assert!((0..100).all(|_| Raw::connect(&server, "").is_ok()));
}

#[test]
fn a_locked_room_that_has_expired_holds_up_no_sweep() {
    let database = Database::postgres();
    let server = Server::on(&database);
    let [locked, _other] = [(); 2].map(|()| Client::create(&server, MORRIS));
    let code = locked.room.code.to_string();
    let _lock = database.run(&format!("BEGIN; SELECT FROM rooms WHERE code = '{code}' FOR UPDATE"));
    database.let_pass(Duration::from_hours(8 * 24));
    eventually("the other is gone", || database.query("SELECT code FROM rooms") == [&*code]);

    let settings = Settings { seconds: Some(1), ..MORRIS };
    let [mut white, _black] = Client::pair([&server; 2], settings, &["d6", "d2"]);
    white.until(|room| room.outcome.is_some());
    assert!(!server.log().contains("task=\"sweep"));
}

#[test]
fn an_instance_that_cannot_store_stops_the_clocks_of_one_that_can() {
    let database = Database::postgres();
    let (failing, sound) = (Server::on(&database), Server::on(&database));
    let game = Timed::on([&failing, &sound]);
    let lock = database.run("BEGIN; SELECT FROM rooms FOR UPDATE");
    game.rides_out(|white| {
        until_sent_away(white, &failing);
        assert!(sound.is_healthy());
        drop(lock);
    });
}

#[test]
fn the_players_of_a_frozen_instance_have_time_to_find_another() {
    let database = Database::postgres();
    let (frozen, sound) = (Server::on(&database), Server::on(&database));
    let game = Timed::on([&frozen, &sound]);
    frozen.signal("STOP");
    // As a load balancer would.
    frozen.front.point_at(Some(sound.front.socket));
    game.rides_out(|white| assert_eq!(white.until_down(), "the server fell silent"));
}

#[test]
fn a_turn_that_lands_after_the_clock_has_run_on_costs_the_friend_nothing() {
    let database = Database::postgres();
    let server = Server::on(&database);
    let Timed { white, mut black, .. } = Timed::on([&server; 2]);
    database.run("ALTER TABLE rooms ADD CONSTRAINT refuses CHECK (false) NOT VALID");
    white.send(Request::Play { step: 2, turn: "a1".into() });
    eventually("the turn is on its way", || server.log().contains("refuses"));
    database.let_pass(Duration::from_mins(5));
    database.run("ALTER TABLE rooms DROP CONSTRAINT refuses");

    let left = black.until(|room| room.step == 3).clocks.unwrap().millis;
    assert!(left.black > 500_000, "{left:?}");
}

#[test]
fn a_pong_shows_that_the_clocks_stand() {
    let database = Database::sqlite();
    let mut server = Server::on(&database);
    let Timed { mut white, .. } = Timed::on([&server; 2]);
    server.kill();
    server.restart();
    white.wait(|event| matches!(event, Event::Clocks(it) if it.running.is_none()).then_some(()));
}

#[test]
fn news_that_is_missed_while_the_connections_are_cut_is_made_up() {
    let database = Database::postgres();
    let network = Proxy::to(Some(database.cluster().socket));
    let (sound, cut_off) =
        (Server::on(&database), Server::at(&Database::url_at(network.socket), &[]));
    let game = Timed::on([&sound, &cut_off]);
    network.point_at(None);
    network.cut();
    game.rides_out(|white| {
        white.answer().unwrap();
        network.point_at(Some(database.cluster().socket));
    });
}

/// Silences the server's connections whose latest statement is `like` this.
fn a_flag_falls_despite_silence(like: &str) {
    let database = Database::postgres();
    let network = Proxy::to(Some(database.cluster().socket));
    let server = Server::at(&Database::url_at(network.socket), &["--no-rate-limit"]);
    let settings = Settings { seconds: Some(1), ..MORRIS };
    let [mut white, black] = Client::pair([&server; 2], settings, &["d6"]);

    let find = "SELECT client_port::text FROM pg_stat_activity WHERE client_port > 0 AND query";
    eventually("a connection is silenced", || {
        let ports = database.query(&format!("{find} LIKE '{like}'"));
        let chosen = network.open().into_iter().filter(|it| ports.contains(&it.port().to_string()));
        chosen.inspect(|connection| connection.silence()).count() > 0
    });
    black.send(Request::Play { step: 1, turn: "d2".into() });

    let room = white.until(|room| room.outcome.is_some());
    assert_eq!(room.outcome, Some(Outcome::Win(Side::Black, Victory::Time)));
    assert!(server.log().contains("no answer in 3s"));
}

#[test]
fn a_flag_falls_after_the_connection_that_sweeps_goes_silent() {
    a_flag_falls_despite_silence("%WHERE due <=%");
}

#[test]
fn a_flag_falls_after_every_connection_goes_silent() {
    a_flag_falls_despite_silence("%");
}
