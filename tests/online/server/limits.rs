//! An allowance refills while a test runs, so each asks until it is refused, and checks that this
//! came no sooner than the manual says.

use millstone_room::{Greeting, Refusal, Reply, Token};

use crate::harness::{Client, Database, MORRIS, Raw, Server};

const CREATE: Greeting = Greeting::Create(MORRIS);

fn allowed_before(reason: Refusal, mut ask: impl FnMut(usize) -> Reply) -> usize {
    (0..2000).find(|&number| ask(number) == Reply::Bye { reason }).expect("it should be refused")
}

fn greet_from(server: &Server, forwarded_for: &str, greeting: Greeting) -> Reply {
    Raw::connect(server, forwarded_for).unwrap().greet(Token::random(), greeting)
}

#[test]
fn rooms_are_limited_whatever_address_a_client_claims() {
    let database = Database::sqlite();
    let server = Server::with(&database, &[]);
    let create = |number| greet_from(&server, &format!("192.0.2.{number}"), CREATE);
    assert!((20..=22).contains(&allowed_before(Refusal::TooManyRooms, create)));
}

#[test]
fn behind_a_proxy_the_address_that_it_appended_counts() {
    let database = Database::sqlite();
    let server = Server::with(&database, &["--client-header", "X-Forwarded-For"]);
    let create = |n| greet_from(&server, &format!("192.0.2.{n}, 2001:db8::{n}"), CREATE);
    assert!((20..=22).contains(&allowed_before(Refusal::TooManyRooms, create)));
    assert!(matches!(greet_from(&server, "2001:db8:0:1::1", CREATE), Reply::Room(_)));
}

#[test]
fn behind_two_proxies_that_write_ports_the_address_that_the_outer_appended_counts() {
    let database = Database::sqlite();
    let server = Server::with(&database, &["--client-header=X-Forwarded-For", "--proxies=2"]);
    let create = |n| greet_from(&server, &format!("::{n}, 192.0.2.1:5{n}, 10.0.0.{n}:1"), CREATE);
    assert!((20..=22).contains(&allowed_before(Refusal::TooManyRooms, create)));
    assert!(matches!(greet_from(&server, "192.0.2.2:50, 10.0.0.1:1", CREATE), Reply::Room(_)));
}

#[test]
fn a_create_that_is_sent_again_is_not_counted_again() {
    let database = Database::sqlite();
    let (server, token) = (Server::with(&database, &[]), Token::random());
    assert!((0..30).all(|_| matches!(Raw::new(&server).greet(token, CREATE), Reply::Room(_))));
}

#[test]
fn after_too_many_wrong_codes_a_right_one_fails_too_but_a_seat_is_kept() {
    let database = Database::sqlite();
    let server = Server::with(&database, &[]);
    let (token, code) = Client::create(&server, MORRIS).go_away();
    let guess = |_| greet_from(&server, "", Greeting::Join { code: "AAAAAA".parse().unwrap() });
    assert!((20..=25).contains(&allowed_before(Refusal::TooManyCodes, guess)));
    assert_eq!(Client::join(&server, code).err(), Some(Refusal::TooManyCodes));
    assert!(Client::rejoin(&server, (token, code)).is_ok());
}

#[test]
fn a_look_counts_as_a_code_tried() {
    let database = Database::sqlite();
    let server = Server::with(&database, &[]);
    let (_, code) = Client::create(&server, MORRIS).go_away();
    let look = |_| greet_from(&server, "", Greeting::Look { code });
    assert!((20..=25).contains(&allowed_before(Refusal::TooManyCodes, look)));
    assert_eq!(Client::join(&server, code).err(), Some(Refusal::TooManyCodes));
}

#[test]
fn a_flood_of_messages_or_connections_is_cut_off() {
    let database = Database::sqlite();
    let server = Server::with(&database, &[]);
    let mut flooder = Raw::new(&server);
    flooder.greet(Token::random(), CREATE);
    assert!(allowed_before(Refusal::TooFast, |_| flooder.say(r#"{"type":"ping"}"#)) >= 59);

    let refused = (1..2000).find_map(|number| Some((number, Raw::connect(&server, "").err()?)));
    assert!(matches!(refused, Some((120.., 429))), "{refused:?}");
}
