use millstone_player::Player;
use millstone_room::Invite;

use super::Online;
use crate::harness::{Database, Server};

#[test]
fn a_waiting_rooms_qr_code_holds_the_link_that_is_shared() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let mut host = Player::on(server.address());
    host.create_room(&[], 0);
    let qr = host.play().curtain.clone().unwrap().qr.unwrap();
    assert_eq!(qr.text, host.invitation().parse::<Invite>().unwrap().page());
    assert_eq!(qr.label, "QR code of the invite link");
}
