//! The app through Caddy, as a club runs it.

use millstone_link::trust_roots;
use millstone_player::Player;
use millstone_view::Action;

use super::{Online, morris};
use crate::harness::{Database, Server, caddy::Caddy};

/// White starts, and is left one turn from a win.
const GAME: &str = "
    a7 b2 d5 a4 d7 g7 d6xg7 g7 b4 f4 d2 d3 g4 c4 a1 d1 b6 f6 d5-c5 c4-c3 g4-g1 d3-e3 c5-d5xa4 g7-g4
    b4-a4xf4 b2-b4 d7-g7 b4-c4 a7-d7xg4 c4-b4 d7-a7xd1 f6-f4 a7-d7xc3 b4-a7";

#[test]
fn a_whole_game_is_played_through_tls() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let caddy = Caddy::before(&[&server]);
    trust_roots(&caddy.root()).unwrap();

    let turns = Vec::from_iter(GAME.split_whitespace());
    let [mut white, mut black] = morris([caddy.address(), caddy.address()], &turns);
    white.tap("d2-d1xa7");
    white.until(|it| it.ending().starts_with("You win"));
    black.until(|it| it.ending().starts_with("Your friend wins"));
    assert_eq!(server.metric("millstone_turns_total"), 35);
}

#[test]
fn an_invite_is_an_https_link() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let caddy = Caddy::before(&[&server]);
    trust_roots(&caddy.root()).unwrap();

    let mut host = Player::on(caddy.address());
    let code = host.create_room(&["Dara"], 10).replace(' ', "");
    let invitation = host.invitation();
    assert!(invitation.ends_with(&format!(" https://{}/r/{code}", caddy.host())), "{invitation}");
}

#[test]
fn a_server_is_refused_until_its_own_root_is_trusted() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    // The two authorities have one name, and differ only in their keys.
    let [caddy, other] = [(); 2].map(|()| Caddy::before(&[&server]));
    trust_roots(&other.root()).unwrap();

    let mut player = Player::on(caddy.address());
    player.press("Play online");
    player.press("Create a room");
    player.until(|it| it.problem().contains("certificate cannot be trusted"));
    assert_eq!(server.metric("millstone_rooms_created_total"), 0);

    trust_roots(&caddy.root()).unwrap();
    player.act(Action::CreateRoom);
    player.until(Player::is_at_board);
}
