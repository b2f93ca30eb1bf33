use std::time::Duration;

use millstone_player::Player;
use millstone_view::{Action, Side};

use super::{Online, is_clock_running, morris, pair, time_left};
use crate::harness::{Database, Proxy, Server, Traffic};

on_both_databases!(both_games_are_played_out_and_played_again);

fn both_games_are_played_out_and_played_again(database: Database) {
    let server = Server::on(&database);
    for choices in [&["Dara", "Black"][..], &["Navkakari", "28 points", "Opening in pairs"]] {
        let mut players = pair([server.address(), server.address()], choices);
        play_to_the_end(&mut players);
        let [mut host, mut guest] = players;
        let (turns, side) = (host.turns(), host.play().near.side);
        assert!(turns.len() > 18 && turns == guest.turns());
        assert_eq!(
            host.play().ending.as_ref().unwrap().detail,
            guest.play().ending.as_ref().unwrap().detail
        );
        assert_eq!(side == Side::Black, choices[0] == "Dara");
        guest.press("Review");
        assert_eq!(guest.review().turns.len(), turns.len());
        guest.act(Action::Back);

        host.press_once_offered("Rematch");
        guest.press_once_offered("Accept rematch");
        for player in [&mut host, &mut guest] {
            player.until(|it| it.ending().is_empty() && it.is_in_step());
        }
        assert_eq!((guest.play().near.side, host.clocks()), (side, "10:00 10:00".into()));
        assert_eq!(host.turns(), [""; 0]);

        host.press("Resign");
        assert_eq!((host.ending(), host.frame.dialog.is_some()), (String::new(), true));
        host.press("Resign");
        guest.until(|it| it.ending().starts_with("You win") && it.ending().ends_with("resigned."));
        host.until(|it| it.ending().starts_with("Your friend wins"));

        host.act(Action::Back);
        guest.until(|it| it.sees_friend("left"));
        assert_eq!((guest.find("Rematch"), host.find("Continue online")), (None, None));
        host.act(Action::OpenHistory);
        let [game] = &host.history().rows[..] else { panic!("one game had turns") };
        assert!(
            game.detail.contains(&format!("Online · {} moves", turns.len().div_ceil(2))),
            "{}",
            game.detail
        );
    }
}

#[test]
fn a_named_game_is_described_to_the_guest_and_played_out() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let [mut host, mut guest] = [(); 2].map(|()| Player::on(server.address()));
    let code = host.create_room(&["Lasker Morris"], 10);
    assert!(host.invitation().starts_with("Play Lasker Morris with me"));
    guest.look_at_room(&code);
    guest.until(|it| it.find("Take your seat").is_some());
    assert!(guest.form_text().starts_with("Lasker Morris\nNavkakari with ten kukris each."));
    guest.press("Take your seat");

    let mut players = [host, guest];
    players.iter_mut().for_each(|player| player.until(|it| it.sees_friend("connected")));
    play_to_the_end(&mut players);
    let [turns, seen_by_guest] = players.each_mut().map(Player::turns);
    assert_eq!(turns, seen_by_guest);
    assert!(turns[..20].iter().any(|turn| turn.contains('-')), "no slide with stones in hand");
    assert!(database.rooms().contains(r#""rules":"lasker""#));
}

fn play_to_the_end(players: &mut [Player; 2]) {
    let mut mover = usize::from(players[1].is_to_play());
    loop {
        players[mover].until(|it| it.is_to_play() || !it.ending().is_empty());
        if !players[mover].ending().is_empty() {
            return players[1 - mover].until(|it| !it.ending().is_empty());
        }
        assert_eq!((players[mover].find("Hint"), players[mover].play().coaching.len()), (None, 0));
        players[mover].make_some_turn();
        mover = 1 - mover;
    }
}

#[test]
fn a_player_who_looks_back_misses_no_turn_and_no_offer() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let [mut ivory, mut ebony] = morris([server.address(), server.address()], &["d6", "d2"]);
    let look_back = |player: &mut Player| {
        player.press("1, Ivory, d6");
        assert_eq!((player.stones(|_| true).as_str(), player.play().near.in_hand), ("d6", 9));
    };
    look_back(&mut ebony);
    ivory.tap("a1");
    ebony.until(|it| it.stones(|_| true) == "a1 d2 d6");

    look_back(&mut ebony);
    ebony.tap("g7");
    assert_eq!(ebony.stones(|_| true), "a1 d2 d6");

    look_back(&mut ebony);
    ivory.until(Player::is_in_step);
    ivory.act(Action::OfferDraw);
    ebony.until(|it| it.find("Decline").is_some());
    assert_eq!(ebony.turns(), ["d6", "d2", "a1"]);
}

#[test]
fn an_undo_is_declined_then_accepted_and_all_three_agree() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let [mut ivory, mut ebony] = morris([server.address(), server.address()], &["d6", "d2"]);
    database.let_pass(Duration::from_mins(5));
    ivory.until(|it| time_left(it)[0] < Duration::from_mins(6));
    ivory.tap("a1");

    ivory.press_once_offered("Undo");
    ebony.until(|it| it.news() == "Your friend asks to take back their last turn.");
    ebony.press("Decline");
    ivory.until(|it| it.news() == "Your friend declined the undo.");
    assert_eq!(ivory.turns(), ["d6", "d2", "a1"]);

    ivory.press_once_offered("Undo");
    ivory.until(|it| it.badges().contains(&"Undo requested"));
    ebony.press_once_offered("Accept undo");
    ivory.until(Player::is_to_play);
    ebony.until(|it| it.play().far.to_move);
    assert!(ivory.turns() == ["d6", "d2"] && ebony.turns() == ["d6", "d2"]);
    assert!(database.rooms().contains(r#""turns":["d6","d2"]},"seconds":600,"spent":[0,0]"#));
    assert_eq!(
        (is_clock_running(&ivory), is_clock_running(&ebony)),
        ([true, false], [false, true])
    );
    assert_eq!([time_left(&ivory)[1], time_left(&ebony)[0]], [Duration::from_mins(10); 2]);
    assert!(time_left(&ivory)[0].min(time_left(&ebony)[1]) > Duration::from_mins(9));
}

#[test]
fn a_draw_is_cancelled_by_a_turn_and_agreed_later() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let [mut ivory, mut ebony] = morris([server.address(), server.address()], &["d6"]);
    ivory.press_once_offered("Offer draw");
    ebony.until(|it| it.find("Accept draw").is_some());
    ebony.act(Action::AcceptUndo);
    ebony.tap("d2");
    ivory.until(Player::is_to_play);
    assert_eq!((ivory.badges(), ebony.find("Accept draw")), (vec!["Connected", "Saved"], None));

    ebony.press_once_offered("Offer draw");
    ivory.press_once_offered("Accept draw");
    for mut player in [ivory, ebony] {
        player.until(|it| it.ending() == "Draw: The players agreed to a draw.");
    }
}

#[test]
fn an_offer_waits_while_a_turn_awaits_confirmation() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let [mut ivory, mut ebony] = morris([server.address(), server.address()], &["d6"]);
    ebony.press_each(&["Settings", "Confirm each turn", "Back"]);
    ebony.tap("d2");
    ivory.press_once_offered("Offer draw");
    ebony.until(|it| it.news() == "Your friend offers a draw.");
    let prompts = |it: &Player| Vec::from_iter(it.play().prompts.iter().map(|it| it.label.clone()));
    assert_eq!(prompts(&ebony), ["Cancel", "Confirm"]);
    ebony.press("Cancel");
    assert_eq!(prompts(&ebony), ["Accept draw", "Decline"]);
}

#[test]
fn an_offer_that_crosses_a_turn_undoes_nothing() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let tunnel = Proxy::to(Some(server.front.socket));
    let [mut ivory, mut ebony] = morris([tunnel.address(), server.address()], &["d6", "d2", "a1"]);

    tunnel.allow(Traffic::None);
    ivory.press("Undo");
    ebony.tap("a4");
    ebony.until(Player::is_in_step);
    tunnel.allow(Traffic::Both);

    ivory.until(|it| it.is_in_step() && it.is_to_play());
    assert_ne!(server.metric(r#"millstone_refusals_total{reason="stale"}"#), 0);
    ebony.act(Action::AcceptUndo);
    assert_eq!((ebony.find("Accept undo"), ivory.turns().len(), ebony.turns().len()), (None, 4, 4));
}

#[test]
fn the_screen_stays_on_whenever_the_friend_could_move() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let (mut host, mut guest) = (Player::on(server.address()), Player::on(server.address()));
    let code = host.create_room(&[], 0);
    assert!(host.frame.keep_awake);
    guest.join_room(&code);
    guest.until(|it| it.sees_friend("connected"));
    guest.press("Settings");
    assert!(guest.frame.keep_awake);

    host.press_once_offered("Resign");
    host.act(Action::Confirm);
    host.until(|it| it.find("Rematch").is_some());
    assert!(!host.frame.keep_awake);
    host.press("Rematch");
    host.until(|it| it.frame.keep_awake);
}
