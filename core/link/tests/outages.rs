//! A link against servers that are not what it hopes for.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use millstone_link::{Event, Link, Outage};
use millstone_room::{Greeting, Hello, Refusal, Token};
use rustls::{ServerConfig, ServerConnection};
use tokio_tungstenite::tungstenite;

/// The outage that a link reports when `serve` takes its first connection, and what `serve` saw.
fn outage_at<T: Send + 'static>(scheme: &str, serve: fn(TcpStream) -> T) -> (Outage, T) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("{scheme}://localhost:{}", listener.local_addr().unwrap().port());
    let server = thread::spawn(move || (serve(listener.accept().unwrap().0), listener));
    let hello = Hello::new(Token::random(), Greeting::Join { code: "K7M3QD".parse().unwrap() });
    let (report, events) = mpsc::channel();
    let link =
        Link::open(address.parse().unwrap(), hello, move |event| drop(report.send(event))).unwrap();
    // The listener stays open and mute, so that no second attempt fails in the meantime.
    let (seen, _listener) = server.join().unwrap();
    assert!(matches!(events.recv_timeout(Duration::from_secs(60)), Ok(Event::Down(_))));
    (link.outage().unwrap(), seen)
}

#[test]
fn a_web_server_that_refuses_is_known_by_its_status_and_is_told_who_asks() {
    let (outage, headers) = outage_at("ws", |mut client| {
        let lines = BufReader::new(&client).lines().map(Result::unwrap);
        let headers: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        client.write_all(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n").unwrap();
        headers
    });
    assert_eq!(outage, Outage::Http(403));
    let agent = concat!("user-agent: Millstone/", env!("CARGO_PKG_VERSION"));
    assert!(headers.iter().any(|header| header.eq_ignore_ascii_case(agent)), "{headers:?}");
}

#[test]
fn a_certificate_that_nobody_vouches_for_is_refused() {
    let (outage, shook_hands) = outage_at("wss", |mut client| {
        let own = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
        #[allow(
            deprecated,
            reason = "it takes the cryptography that the link itself is built with"
        )]
        let config = ServerConfig::builder()
            .with_no_client_auth()
            .with_single_cert(vec![own.cert.into()], own.signing_key.into());
        ServerConnection::new(Arc::new(config.unwrap())).unwrap().complete_io(&mut client).is_ok()
    });
    assert_eq!((outage, shook_hands), (Outage::BadCertificate, false));
}

#[test]
fn a_plain_server_at_an_encrypted_address_is_not_a_bad_certificate() {
    let (outage, _) = outage_at("wss", |mut client| {
        client.write_all(b"HTTP/1.1 400 Bad Request\r\n\r\n").unwrap();
        client.read_to_end(&mut Vec::new())
    });
    assert_eq!(outage, Outage::NoEncryption);
}

#[test]
fn a_server_that_hangs_up_gave_no_answer() {
    assert_eq!(outage_at("ws", drop).0, Outage::NoAnswer);
}

#[test]
fn a_room_that_cannot_be_read_ends_the_link_and_asks_for_an_update() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("ws://{}", listener.local_addr().unwrap()).parse().unwrap();
    let hello = Hello::new(Token::random(), Greeting::Join { code: "K7M3QD".parse().unwrap() });
    let (report, events) = mpsc::channel();
    let _link = Link::open(address, hello, move |event| drop(report.send(event))).unwrap();

    let mut client = tungstenite::accept(listener.accept().unwrap().0).unwrap();
    client.send(r#"{"type":"room","code":"K7M3QD","rules":"a-later-game"}"#.into()).unwrap();
    assert_eq!(events.recv_timeout(Duration::from_secs(60)), Ok(Event::Ended(Refusal::Version)));
}
