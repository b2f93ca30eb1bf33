//! Which databases and options the server starts with, and what it says of the others.

use std::{fs, os::unix::fs::symlink, process::Child};

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair};
use tempfile::TempDir;

use crate::harness::{Client, Database, MORRIS, Server, eventually};

#[test]
fn a_database_that_cannot_be_opened_is_named_once_without_its_password() {
    let folder = TempDir::new().unwrap();
    let nowhere = folder.path().join("missing").display().to_string();
    for (url, why) in [
        (
            "mysql://me:secret@localhost".into(),
            "its URL must be sqlite://PATH or postgres://…".into(),
        ),
        (
            format!("postgres://me:secret@localhost/club?host={nowhere}"),
            format!(
                "club on {nowhere}:5432: error communicating with database: \
                 No such file or directory (os error 2)"
            ),
        ),
        (
            format!("sqlite://{nowhere}/rooms.db"),
            format!(
                "{nowhere}/rooms.db: error returned from database: \
                 (code: 14) unable to open database file"
            ),
        ),
    ] {
        let expected = format!("millstone-server: cannot open the database: {why}\n");
        assert_eq!(Server::refusal(&url, &[]), expected);
    }
}

#[test]
fn a_second_server_refuses_a_sqlite_file_under_any_name_until_the_first_is_gone() {
    let database = Database::sqlite();
    let mut first = Server::on(&database);
    let alias = database.file().with_file_name("alias.db");
    symlink(database.file(), &alias).unwrap();
    for url in [&database.url, &format!("sqlite://{}", alias.display())] {
        let refusal = Server::refusal(url, &[]);
        assert!(refusal.contains("rooms.db: another server is using it"), "{refusal}");
    }
    let seat = Client::create(&first, MORRIS).go_away();

    first.kill();
    assert!(Client::rejoin(&Server::on(&database), seat).is_ok());
}

#[test]
fn a_malformed_fingerprint_is_refused() {
    let database = Database::sqlite();
    let sha1 = ["AB"; 20].join(":");
    for fingerprint in ["AA:01", &sha1, &"XY".repeat(32), &format!("SHA256: {sha1}")] {
        let refusal = Server::refusal(&database.url, &["--android-certificate", fingerprint]);
        assert!(refusal.contains("32 pairs of hexadecimal digits"), "{refusal}");
    }
}

#[test]
fn a_complaint_quotes_only_a_little_of_a_long_option() {
    let (database, long) = (Database::sqlite(), "x".repeat(100_000));
    for flag in ["--listen", "--log", "--web", "--database", "--android-certificate", "--"] {
        let refusal = Server::refusal(&database.url, &[flag, &long]);
        assert!(refusal.len() < 500, "{flag}: {} bytes", refusal.len());
    }
}

fn new_authority() -> CertifiedIssuer<'static, KeyPair> {
    let mut root = CertificateParams::default();
    root.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    root.distinguished_name.push(rcgen::DnType::CommonName, "A club");
    CertifiedIssuer::self_signed(root, KeyPair::generate().unwrap()).unwrap()
}

#[test]
fn postgres_is_verified_as_the_manual_says() {
    let database = Database::postgres();
    let cluster = database.cluster();
    let (ours, key) = (new_authority(), KeyPair::generate().unwrap());
    let named = CertificateParams::new(["localhost".to_owned()]).unwrap();
    cluster.encrypt(&named.signed_by(&key, &ours).unwrap().pem(), &key.serialize_pem());
    let url = |host: &str, authority: &CertifiedIssuer<KeyPair>| {
        let (root, port) = (cluster.folder().join("root.pem"), cluster.socket.port());
        fs::write(&root, authority.pem()).unwrap();
        let verify = format!("sslmode=verify-full&sslrootcert={}", root.display());
        format!("postgres://test@{host}:{port}/postgres?{verify}")
    };

    for (host, authority) in [("localhost", &new_authority()), ("127.0.0.1", &ours)] {
        let refusal = Server::refusal(&url(host, authority), &[]);
        assert!(refusal.contains("invalid peer certificate"), "{refusal}");
    }
    let server = Server::at(&url("localhost", &ours), &[]);
    Client::pair([&server; 2], MORRIS, &["d6"]);
    let encrypted = "SELECT DISTINCT ssl::text FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
                     WHERE client_port > 0";
    assert_eq!(database.query(encrypted), ["true"]);
}

/// PgBouncer with no setting but where to listen and whom to admit, and `more`.
struct Pooler {
    url: String,
    process: Child,
}

impl Pooler {
    fn before(database: &Database, more: &str) -> Pooler {
        let (cluster, folder) = (database.cluster(), database.cluster().folder());
        let (host, port) = (cluster.socket.ip(), cluster.socket.port());
        let settings = format!(
            "[databases]\npostgres = host={host} port={port}\n[pgbouncer]\nunix_socket_dir = {}\n\
             auth_type = trust\nauth_file = users\nlogfile = pooler.log\n{more}\n",
            folder.display(),
        );
        fs::write(folder.join("pooler.ini"), settings).unwrap();
        fs::write(folder.join("users"), "\"test\" \"\"\n").unwrap();
        let process = cluster.tool("pgbouncer").args(["--quiet", "pooler.ini"]).spawn().unwrap();
        let log = || fs::read_to_string(folder.join("pooler.log")).unwrap_or_default();
        let url = format!("postgres://test@localhost:6432/postgres?host={}", folder.display());
        let pooler = Pooler { url, process };
        eventually("PgBouncer is up", || log().contains("process up"));
        pooler
    }
}

impl Drop for Pooler {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn two_instances_play_through_a_stock_pgbouncer() {
    let database = Database::postgres();
    let pooler = Pooler::before(&database, "");
    let [one, other] = [(); 2].map(|()| Server::at(&pooler.url, &[]));
    let [white, _] = Client::pair([&one, &other], MORRIS, &["d6", "d2"]);
    assert_eq!(white.room.turns, ["d6", "d2"]);
}

#[test]
fn a_pooler_that_carries_no_news_is_refused() {
    let database = Database::postgres();
    let pooler = Pooler::before(&database, "pool_mode = transaction");
    let refusal = Server::refusal(&pooler.url, &[]);
    assert!(refusal.contains("must be in session mode"), "{refusal}");
}
