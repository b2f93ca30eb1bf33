//! `millstone load` as a check of the server, and a broken server as a check of it.

use std::{thread, time::Duration};

use millstone_load::{Figures, Plan};

use crate::harness::{Database, Server, eventually};

on_both_databases!(a_kill_under_load_loses_no_turn);

/// Kills the server in the thick of 20 games, and does `meanwhile` before it restarts.
fn load_across_a_kill(database: &Database, meanwhile: impl FnOnce()) -> Figures {
    let mut server = Server::on(database);
    let (length, pace) = (Duration::from_secs(3), Duration::from_millis(20));
    let plan = Plan { server: server.address(), rooms: 20, length, pace };
    let load = thread::spawn(move || plan.run().unwrap());
    eventually("games are under way", || server.metric("millstone_turns_total") >= 20);
    server.kill();
    meanwhile();
    server.restart();
    load.join().unwrap()
}

fn a_kill_under_load_loses_no_turn(database: Database) {
    let figures = load_across_a_kill(&database, || ());
    figures.verdict().unwrap();
    assert!(!figures.to_string().contains("reconnections     0"), "{figures}");
}

#[test]
fn the_load_fails_if_the_server_forgets() {
    let database = Database::sqlite();
    let forget = "UPDATE rooms SET state = json_remove(state, '$.v1.table.game.turns[#-1]')";
    let figures = load_across_a_kill(&database, || drop(database.query(forget)));
    let failure = figures.verdict().unwrap_err().to_string();
    assert!(failure.contains("rooms failed"), "{failure}");
}
