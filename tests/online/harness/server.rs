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
        Server::at(&database.url, args)
    }

    pub fn at(database: &str, args: &[&str]) -> Server {
        let mut command = Server::command();
        command.args(["--database", database]).args(args);
        Server::run(command)
    }

    pub fn run(mut command: Command) -> Server {
        let log = NamedTempFile::new().unwrap();
        command.arg("--log=debug");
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

    /// What a server that must not start says about it.
    pub fn refusal(database: &str, args: &[&str]) -> String {
        let mut command = Server::command();
        command.env("MILLSTONE_DATABASE", database).args(args);
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let has_started = process.stdout.take().unwrap().read(&mut [0]).unwrap() > 0;
        if has_started {
            process.kill().unwrap();
        }
        let output = process.wait_with_output().unwrap();
        assert!(!has_started && !output.status.success(), "{output:?}");
        String::from_utf8(output.stderr).unwrap()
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
        self.signal("TERM");
        self.process.wait().unwrap()
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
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

    pub fn is_healthy(&self) -> bool {
        self.request("GET", "/healthz", &[]).status() == 200
    }

    pub fn metric(&self, name: &str) -> u64 {
        let metrics = self.get("/metrics", &[]);
        let value = metrics.lines().find_map(|line| line.strip_prefix(name)?.trim().parse().ok());
        value.unwrap_or(0)
    }

    fn await_listening(&mut self) {
        let mut line = String::new();
        BufReader::new(self.process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let socket = line.trim().strip_prefix("Listening on ws://");
        let socket = socket.unwrap_or_else(|| panic!("it did not start: {}", self.log()));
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
