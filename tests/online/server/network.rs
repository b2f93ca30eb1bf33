use millstone_room::{Presence, Refusal, Request};

use crate::harness::{Client, Database, MORRIS, Server, Traffic};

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
