use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpStream},
    process::{Child, Command, ExitStatus, Stdio},
    thread,
};

use millstone_room::Address;
use tempfile::NamedTempFile;

use super::{Database, PATIENCE, Proxy, Response};

/// One instance of the real binary, behind a proxy that keeps its address.
pub struct Server {
    pub front: Proxy,
    command: Command,
    process: Child,
    log: NamedTempFile,
}

impl Server {
    /// Tests play faster than the limits allow.
    pub fn on(database: &Database) -> Server {
        Server::with(database, &["--no-rate-limit"])
    }

    pub fn with(database: &Database, args: &[&str]) -> Server {
        let log = NamedTempFile::new().unwrap();
        let mut command = Server::command();
        command.args(["--log=debug", "--database", &database.url]).args(args);
        command.stdout(Stdio::piped()).stderr(log.reopen().unwrap());
        let process = command.spawn().unwrap();
        let mut server = Server { front: Proxy::to(None), command, process, log };
        server.await_listening();
        server
    }

    pub fn command() -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_millstone-server"));
        command.env_clear().env("MILLSTONE_LISTEN", "127.0.0.1:0");
        command
    }

    pub fn address(&self) -> Address {
        self.front.address()
    }

    /// With SIGKILL.
    pub fn kill(&mut self) {
        self.front.point_at(None);
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    /// With SIGTERM.
    pub fn stop(&mut self) -> ExitStatus {
        self.front.point_at(None);
        let kill = format!("kill -TERM {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self.process.wait().unwrap()
    }

    pub fn restart(&mut self) {
        self.process = self.command.spawn().unwrap();
        self.await_listening();
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// The whole response, from its status line on.
    pub fn get(&self, path: &str, headers: &[&str]) -> String {
        let response = self.request("GET", path, headers);
        [&response.head, response.text()].concat()
    }

    pub fn request(&self, method: &str, path: &str, headers: &[&str]) -> Response {
        let mut stream = TcpStream::connect(self.front.socket).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let headers: String = headers.iter().flat_map(|header| [header, "\r\n"]).collect();
        write!(stream, "{method} {path} HTTP/1.0\r\n{headers}\r\n").unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        Response::read(&response)
    }

    pub fn metric(&self, name: &str) -> u64 {
        let metrics = self.get("/metrics", &[]);
        let value = metrics.lines().find_map(|line| line.strip_prefix(name)?.trim().parse().ok());
        value.unwrap_or(0)
    }

    fn await_listening(&mut self) {
        let mut line = String::new();
        BufReader::new(self.process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let socket = line.trim().strip_prefix("Listening on ws://").expect("it should start");
        self.front.point_at(Some(socket.parse::<SocketAddr>().unwrap()));
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if thread::panicking() {
            eprintln!("The server's log:\n{}", self.log());
        }
    }
}
