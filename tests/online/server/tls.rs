//! What Caddy, on the Caddyfile that is deployed, lets through to the server.

use crate::harness::{Database, Server, caddy::Caddy, eventually};

#[test]
fn the_metrics_are_hidden_and_the_invite_page_names_the_encrypted_address() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let caddy = Caddy::before(&[&server]);

    assert_eq!(server.request("GET", "/metrics", &[]).status(), 200);
    for path in ["/metrics", "/metrics?all", "/metrics/", "//metrics", "/%6detrics"] {
        assert_eq!(caddy.get(path).status(), 404, "{path}");
    }
    let page = caddy.get("/r/K7M3QX");
    assert!(page.text().contains(&caddy.address().to_string()), "{}", page.text());
}

#[test]
fn an_instance_that_cannot_store_gets_no_requests_until_it_can() {
    // Each has a database of its own, so that one can fail alone, and an app id to be known by.
    let databases = [Database::sqlite(), Database::postgres()];
    let steady = Server::with(&databases[0], &["--apple-app", "TEAM.steady"]);
    let mut shaky = Server::with(&databases[1], &["--apple-app", "TEAM.shaky"]);
    let caddy = Caddy::before(&[&steady, &shaky]);
    let answers = || (0..30).map(|_| caddy.get("/.well-known/apple-app-site-association"));
    let is_in_use = |name| answers().any(|answer| answer.text().contains(name));
    let is_left_out = || answers().all(|answer| answer.text().contains("steady"));

    eventually("both are in use", || is_in_use("steady") && is_in_use("shaky"));
    databases[1].cluster().crash();
    eventually("one is left out", is_left_out);
    databases[1].cluster().start();
    eventually("it is taken back", || is_in_use("shaky"));
    shaky.kill();
    assert!(is_left_out(), "a request should go on to the instance that is left");
}

/// Elsewhere, loopback has only one address.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn each_client_has_its_own_allowance_whatever_address_it_claims() {
    use millstone_room::{Greeting, Hello, Refusal, Reply, Token};
    use tungstenite::client::IntoClientRequest;

    use crate::harness::MORRIS;

    let database = Database::sqlite();
    let server = Server::with(&database, &["--client-header", "X-Forwarded-For"]);
    let caddy = Caddy::before(&[&server]);
    let create = async |from: &str, claimed: &str| -> Reply {
        let own = tokio::net::TcpSocket::new_v4().unwrap();
        own.bind(format!("{from}:0").parse().unwrap()).unwrap();
        let stream = own.connect(caddy.socket).await.unwrap().into_std().unwrap();
        stream.set_nonblocking(false).unwrap();
        let mut request = caddy.address().socket().into_client_request().unwrap();
        request.headers_mut().insert("x-forwarded-for", claimed.parse().unwrap());
        let (mut socket, _) = tungstenite::client(request, caddy.encrypt(stream)).unwrap();
        let hello = Hello::new(Token::random(), Greeting::Create(MORRIS));
        socket.send(serde_json::to_string(&hello).unwrap().into()).unwrap();
        serde_json::from_str(socket.read().unwrap().to_text().unwrap()).unwrap()
    };

    let refused = Reply::Bye { reason: Refusal::TooManyRooms };
    let mut rooms = 0;
    while rooms < 30 && create("127.0.0.2", &format!("192.0.2.{rooms}")).await != refused {
        rooms += 1;
    }
    assert!((20..=22).contains(&rooms), "{rooms}");
    assert!(matches!(create("127.0.0.3", "127.0.0.2").await, Reply::Room(_)));
}
