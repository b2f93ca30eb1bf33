use millstone_room::{Offer, Proposal, Refusal, Request};
use millstone_rules::{Draw, Outcome, Side};

use crate::pair::{GUEST, HOST, Pair};

#[test]
fn an_undo_takes_back_the_askers_last_turn_and_any_reply() {
    for (asker, friend, left) in [(HOST, GUEST, &["d6", "d2"][..]), (GUEST, HOST, &["d6"])] {
        let mut pair = Pair::after("d6 d2 a1");
        pair.offer(asker, Offer::Undo).unwrap();
        assert_eq!(pair.accept(asker, Offer::Undo), Err(Refusal::NotNow));
        pair.accept(friend, Offer::Undo).unwrap();
        assert_eq!(pair.seen_by(asker).turns, left);
    }
    assert_eq!(Pair::after("d6").offer(GUEST, Offer::Undo), Err(Refusal::NotNow));
}

#[test]
fn an_offer_or_an_answer_that_crosses_a_turn_does_nothing() {
    let mut pair = Pair::after("d6 d2 a1");
    let (step, offer) = (pair.step(), Offer::Undo);
    pair.offer(GUEST, offer).unwrap();
    pair.play(GUEST, "a4").unwrap();
    assert_eq!(pair.seen_by(HOST).proposal, None);
    assert_eq!(pair.ask(HOST, Request::Accept { step, offer }), Err(Refusal::Stale));
    assert_eq!(pair.ask(HOST, Request::Offer { step, offer }), Err(Refusal::Stale));
}

#[test]
fn a_turn_resent_after_its_undo_is_not_played_again() {
    let mut pair = Pair::after("d6 d2");
    let turn = Request::Play { step: pair.step(), turn: "a1".into() };
    pair.ask(HOST, turn.clone()).unwrap();
    pair.offer(HOST, Offer::Undo).unwrap();
    pair.accept(GUEST, Offer::Undo).unwrap();
    assert_eq!(pair.ask(HOST, turn), Err(Refusal::Stale));
}

#[test]
fn a_declined_offer_cannot_be_accepted_later() {
    let mut pair = Pair::after("d6");
    let offer = Offer::Draw;
    pair.offer(HOST, offer).unwrap();
    pair.ask(GUEST, Request::Decline { step: pair.step(), offer }).unwrap();
    let declined = Proposal { offer, by: Side::White, declined: true };
    assert_eq!(pair.seen_by(HOST).proposal, Some(declined));
    assert_eq!(pair.accept(GUEST, offer), Err(Refusal::NotNow));
}

#[test]
fn a_yes_to_one_offer_is_no_yes_to_another() {
    let mut pair = Pair::after("d6");
    pair.offer(HOST, Offer::Undo).unwrap();
    pair.offer(HOST, Offer::Draw).unwrap();
    assert_eq!(pair.accept(GUEST, Offer::Undo), Err(Refusal::NotNow));
}

#[test]
fn crossing_draw_offers_agree_and_crossing_undos_do_not() {
    let mut pair = Pair::after("d6 d2");
    pair.offer(HOST, Offer::Undo).unwrap();
    assert_eq!(pair.offer(GUEST, Offer::Undo), Err(Refusal::NotNow));
    pair.offer(HOST, Offer::Draw).unwrap();
    pair.offer(GUEST, Offer::Draw).unwrap();
    assert_eq!(pair.seen_by(HOST).outcome, Some(Outcome::Draw(Draw::Agreement)));
}

#[test]
fn a_rematch_swaps_colours_and_outlives_a_resent_resignation() {
    let mut pair = Pair::after("d6 d2 a1");
    assert_eq!(pair.offer(HOST, Offer::Rematch), Err(Refusal::NotNow));
    pair.ask(HOST, Request::Resign { round: 0 }).unwrap();
    pair.offer(HOST, Offer::Rematch).unwrap();
    pair.accept(GUEST, Offer::Rematch).unwrap();
    assert_eq!(pair.ask(HOST, Request::Resign { round: 0 }), Err(Refusal::Stale));
    let seen = pair.seen_by(HOST);
    assert_eq!((seen.side, seen.round, seen.outcome), (Side::Black, 1, None));
    assert_eq!(seen.clocks, Pair::new().seen_by(HOST).clocks);
    pair.play(GUEST, "d6").unwrap();
}
