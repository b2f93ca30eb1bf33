//! More connections than the server has files for.

use std::{
    io::{Read, Write},
    iter,
    net::TcpStream,
    process::Command,
};

use crate::harness::{Client, Database, MORRIS, PATIENCE, Raw, Server, eventually};

fn with_open_files(files: u32, database: &Database) -> Server {
    let mut command = Command::new("/bin/sh");
    command.env_clear().args(["-c", &format!("ulimit -n {files} && exec \"$0\" \"$@\"")]);
    command.arg(Server::command().get_program());
    command.args(["--listen=127.0.0.1:0", "--no-rate-limit", "--database", &database.url]);
    Server::run(command)
}

fn silent_crowd(server: &Server, size: usize) -> Vec<TcpStream> {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let socket = server.front.target().unwrap();
    iter::repeat_with(|| TcpStream::connect(socket).unwrap()).take(size).collect()
}

#[test]
fn connections_that_ask_nothing_keep_nobody_out_and_are_closed() {
    let database = Database::sqlite();
    let server = with_open_files(1024, &database);
    let mut crowd = silent_crowd(&server, 1030);
    crowd.last().unwrap().write_all(b"GET /healthz HTTP/1.1\r\nHost: ").unwrap();

    assert!(server.is_healthy());
    assert!(server.metric("millstone_crowded_out_total") > 0);
    assert!(server.metric("millstone_http_connections") > 1);
    Client::pair([&server; 2], MORRIS, &["d6"]);

    for connection in &mut crowd {
        connection.set_read_timeout(Some(PATIENCE)).unwrap();
        connection.read_to_end(&mut Vec::new()).unwrap();
    }
    eventually("only this request is open", || server.metric("millstone_http_connections") == 1);
}

#[test]
fn one_address_gets_only_its_share_of_them() {
    let database = Database::sqlite();
    let server = Server::with(&database, &[]);
    let _crowd = silent_crowd(&server, 200);
    assert!(server.metric("millstone_http_connections") <= 120);
    assert!(server.metric("millstone_crowded_out_total") > 80);
}

#[test]
fn a_server_that_is_full_of_players_says_so_and_serves_them() {
    let database = Database::sqlite();
    let server = with_open_files(64, &database);
    let [mut white, _black] = Client::pair([&server; 2], MORRIS, &[]);
    let others: Vec<_> = (0..64).map_while(|_| Raw::connect(&server, "").ok()).collect();
    assert_eq!((others.len(), Raw::connect(&server, "").err()), (14, Some(503)));
    assert!(server.is_healthy());
    assert_eq!(white.play("d6"), Ok(()));
}
