use millstone_room::{Connection, Offer, Presence, Refusal, Request, Room};
use millstone_rules::{Outcome, Side, Victory};

use crate::pair::{GUEST, HOST, Pair, SETTINGS};

fn waiting() -> Pair {
    Pair { room: Room::open(SETTINGS, Side::White, HOST).unwrap(), now: 0 }
}

#[test]
fn the_game_starts_when_the_guest_arrives() {
    let mut pair = waiting();
    pair.room.admit(HOST).unwrap();
    assert_eq!(pair.seen_by(HOST).friend, Presence::Awaited);
    assert_eq!(pair.play(HOST, "d6"), Err(Refusal::NotNow));
    pair.room.admit(GUEST).unwrap();
    assert_eq!(pair.play(GUEST, "d6"), Err(Refusal::OutOfTurn));
    assert_eq!(pair.play(HOST, "d4"), Err(Refusal::Illegal));
    assert_eq!(pair.play(HOST, "d6"), Ok(()));
}

#[test]
fn a_third_person_gets_no_seat_and_no_say() {
    let mut pair = Pair::new();
    assert_eq!(pair.room.admit("third"), Err(Refusal::RoomFull));
    assert_eq!(pair.play("third", "d6"), Err(Refusal::UnknownRoom));
    assert_eq!(pair.room.admit(GUEST), Ok(()));
}

#[test]
fn the_end_of_an_old_connection_does_not_hide_the_new_one() {
    let mut pair = Pair::new();
    let [old, new] = [1, 2].map(|socket| Connection { instance: 7, socket });
    pair.room.connect(GUEST, old).unwrap();
    pair.room.connect(GUEST, new).unwrap();
    pair.room.disconnect(old);
    assert_eq!(pair.seen_by(HOST).friend, Presence::Connected);
    pair.room.disconnect(new);
    assert_eq!(pair.seen_by(HOST).friend, Presence::Away);
}

#[test]
fn leaving_resigns_and_rules_out_a_rematch() {
    let mut pair = Pair::after("d6");
    pair.ask(GUEST, Request::Leave).unwrap();
    let seen = pair.seen_by(HOST);
    assert_eq!(seen.outcome, Some(Outcome::Win(Side::White, Victory::Resignation)));
    assert_eq!(seen.friend, Presence::Left);
    assert_eq!(pair.offer(HOST, Offer::Rematch), Err(Refusal::NotNow));
    assert_eq!(pair.room.admit("third"), Err(Refusal::RoomFull));
}

#[test]
fn nobody_joins_a_room_that_its_host_has_left() {
    let mut pair = waiting();
    pair.ask(HOST, Request::Leave).unwrap();
    assert_eq!(pair.room.admit(GUEST), Err(Refusal::UnknownRoom));
}
