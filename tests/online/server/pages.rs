use millstone_room::Invite;

use crate::harness::{Client, Database, MORRIS, Server};

#[test]
fn the_invite_page_shows_the_code_and_links_to_the_app() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let page = server.get("/r/k7m3qx", &["Host: example.org", "X-Forwarded-Proto: https"]);
    assert!(page.contains("<strong>K7M 3QX</strong>"), "{page}");
    let link = page.split_once("href=\"").unwrap().1.split_once('"').unwrap().0;
    let invite: Invite = link.replace("&amp;", "&").parse().unwrap();
    assert_eq!(invite.page(), "https://example.org/r/K7M3QX");

    let page = server.get("/r/K7M3QX", &["Host: 127.0.0.1:8640", "Accept-Language: fr-CA,en"]);
    assert!(page.contains("Ouvrir") && page.contains("<code>ws://127.0.0.1:8640</code>"), "{page}");
}

#[test]
fn the_invite_page_speaks_the_language_that_the_browser_weighs_most() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    for (accepted, tag, title) in [
        ("ha-NG,en;q=0.7", "ha", "Aboki na gayyatarku wasa"),
        ("sv-SE,sv;q=0.9,en;q=0.7,fr;q=0.8", "fr", "On vous invite à une partie"),
        ("fr;q=0.2, en-GB", "en", "A friend invites you to a game"),
    ] {
        let accepted = format!("Accept-Language: {accepted}");
        let page = server.get("/r/K7M3QX", &["Host: example.org", &accepted]);
        assert!(page.contains(&format!("<html lang=\"{tag}\">")), "{page}");
        assert!(page.contains(&format!("<h1>{title}</h1>")), "{page}");
    }
}

#[test]
fn nothing_that_a_visitor_sends_becomes_markup() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    for (path, host) in [("/r/%3Cb%3E", "Host: example.org"), ("/r/K7M3QX", "Host: a'\"><b>")] {
        let response = server.get(path, &[host]);
        assert!(response.starts_with("HTTP/1.0 40") && !response.contains("<b>"), "{response}");
    }
}

#[test]
fn the_app_link_files_are_served_once_they_are_configured() {
    let database = Database::sqlite();
    let paths = ["/.well-known/assetlinks.json", "/.well-known/apple-app-site-association"];
    let bare = Server::on(&database);
    assert!(paths.iter().all(|path| bare.get(path, &[]).contains(" 404 ")));
    drop(bare);

    let (upload, play) = (["AB"; 32].join(":"), ["0C"; 32].join(":"));
    let certificates = format!("--android-certificate={upload},{}", "0c".repeat(32));
    let server = Server::with(&database, &[&certificates, "--apple-app=T.id"]);
    let [android, apple] = paths.map(|path| server.get(path, &[]));
    let fingerprints = format!(r#""sha256_cert_fingerprints":["{upload}","{play}"]"#);
    assert!(android.contains(&fingerprints), "{android}");
    assert!(
        apple.contains(r#""appIDs":["T.id"]"#) && apple.contains("application/json"),
        "{apple}"
    );
}

#[test]
fn the_metrics_count_turns_and_refusals() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let [mut white, _black] = Client::pair([&server; 2], MORRIS, &["d6", "d2"]);
    white.play("d2").unwrap_err();
    assert_eq!(server.metric("millstone_rooms_created_total"), 1);
    assert_eq!(server.metric(r#"millstone_refusals_total{reason="illegal"}"#), 1);
    white.play("a1").unwrap();
    assert_eq!(server.metric("millstone_turns_total"), 3);
}
