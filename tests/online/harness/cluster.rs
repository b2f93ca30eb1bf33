use std::{
    env, fs,
    net::{Ipv4Addr, SocketAddr},
    os::unix::{
        fs::{MetadataExt, PermissionsExt, chown},
        process::CommandExt,
    },
    path::{Path, PathBuf},
    process::{Command, Output},
};

use tempfile::TempDir;

/// PostgreSQL and PgBouncer refuse to run as root.
const NOBODY: u32 = 65534;

/// A whole PostgreSQL cluster, which listens on a socket in its folder and on loopback.
pub struct Cluster {
    pub socket: SocketAddr,
    folder: TempDir,
}

impl Cluster {
    pub fn new() -> Cluster {
        let mut cluster = Cluster { socket: some_socket(), folder: unprivileged_folder() };
        cluster.run("initdb", &["--username=test", "--auth=trust", "--no-sync"]);
        while !cluster.try_to_start().status.success() {
            let log = fs::read_to_string(cluster.folder().join("log")).unwrap();
            assert!(log.contains("already in use"), "{log}");
            fs::remove_file(cluster.folder().join("log")).unwrap();
            cluster.socket = some_socket();
        }
        cluster
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn url(&self) -> String {
        let (port, folder) = (self.socket.port(), self.folder().display());
        format!("postgres://test@localhost:{port}/postgres?host={folder}")
    }

    pub fn start(&self) {
        let started = self.try_to_start();
        assert!(started.status.success(), "{started:?}");
    }

    pub fn crash(&self) {
        self.run("pg_ctl", &["stop", "--mode=immediate"]);
    }

    /// Restarts it with this certificate and key, in PEM form.
    pub fn encrypt(&self, certificate: &str, key: &str) {
        self.crash();
        let ssl = "ssl = on";
        for (name, text) in
            [("server.crt", certificate), ("server.key", key), ("postgresql.auto.conf", ssl)]
        {
            let file = self.folder().join("data").join(name);
            fs::write(&file, text).unwrap();
            fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
            chown(&file, Some(self.owner()), None).unwrap();
        }
        self.start();
    }

    pub fn owner(&self) -> u32 {
        self.folder().metadata().unwrap().uid()
    }

    fn try_to_start(&self) -> Output {
        let (folder, port) = (self.folder().display(), self.socket.port());
        let options = format!("-k {folder} -h 127.0.0.1 -p {port} -c shared_buffers=8MB -F");
        self.tool("pg_ctl").args(["start", "--log=log", "--options", &options]).output().unwrap()
    }

    fn run(&self, name: &str, args: &[&str]) {
        let output = self.tool(name).args(args).output().unwrap();
        assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
    }

    /// One of PostgreSQL's programs, or PgBouncer, to run as the cluster's owner.
    pub fn tool(&self, name: &str) -> Command {
        let mut command = Command::new(program(name));
        command.current_dir(self.folder()).uid(self.owner());
        command.env("PGDATA", self.folder().join("data")).env("LC_ALL", "C");
        command
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        if self.folder().join("data/postmaster.pid").exists() {
            self.tool("pg_ctl").args(["stop", "--mode=immediate"]).output().ok();
        }
    }
}

fn unprivileged_folder() -> TempDir {
    let folder = TempDir::new_in("/tmp").unwrap();
    if folder.path().metadata().unwrap().uid() == 0 {
        chown(folder.path(), Some(NOBODY), None).unwrap();
    }
    folder
}

/// Below the ports that the system hands out, so that it is still free after a crash.
fn some_socket() -> SocketAddr {
    (Ipv4Addr::LOCALHOST, rand::random_range(20_000..32_000)).into()
}

fn program(name: &str) -> PathBuf {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let debian = versions.map(|version| version.path().join("bin")).chain(["/usr/sbin".into()]);
    let path = env::var_os("PATH").unwrap_or_default();
    let mut places = debian.chain(env::split_paths(&path)).map(|folder| folder.join(name));
    places.find(|place| place.exists()).unwrap_or_else(|| {
        panic!("put {name} on the PATH, or run `cargo xtask test rust`, which installs Debian's")
    })
}
