//! Several instances on one PostgreSQL.

use std::thread;

use millstone_room::{Offer, Refusal, Request};

use crate::harness::{Client, Database, MORRIS, Server, eventually};

fn two_instances(database: &Database) -> [Server; 2] {
    // Together, so that both find the database empty.
    thread::scope(|scope| {
        [(); 2].map(|()| scope.spawn(|| Server::on(database))).map(|it| it.join().unwrap())
    })
}

#[test]
fn of_two_requests_that_race_on_two_instances_one_wins() {
    let database = Database::postgres();
    let [one, other] = two_instances(&database);
    for _ in 0..10 {
        let [mut white, mut black] = Client::pair([&one, &other], MORRIS, &["d6", "d2"]);
        white.send(Request::Offer { step: 2, offer: Offer::Undo });
        white.answer().unwrap();
        white.send(Request::Play { step: 2, turn: "a1".into() });
        black.send(Request::Accept { step: 2, offer: Offer::Undo });
        let turns = match (white.answer(), black.answer()) {
            (Ok(()), Err(Refusal::Stale)) => 3,
            (Err(Refusal::Stale), Ok(())) => 0,
            answers => panic!("{answers:?}"),
        };
        assert_eq!((white.room.turns.len(), black.room.turns.len()), (turns, turns));
    }
}

#[test]
fn play_goes_on_after_the_database_itself_crashes() {
    let database = Database::postgres();
    let [one, other] = two_instances(&database);
    let [mut white, mut black] = Client::pair([&one, &other], MORRIS, &["d6", "d2"]);

    database.cluster().crash();
    white.send(Request::Play { step: 2, turn: "a1".into() });
    eventually("it reports ill health", || one.get("/healthz", &[]).contains(" 503 "));
    database.cluster().start();

    assert_eq!(black.until(|room| room.step == 3).turns, ["d6", "d2", "a1"]);
    black.play("a4").unwrap();
    white.until(|room| room.step == 4);
    eventually("it is healthy again", || one.get("/healthz", &[]).contains(" 200 "));
}
