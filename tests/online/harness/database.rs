use std::{
    env, fs,
    os::unix::{
        fs::{MetadataExt, chown},
        process::CommandExt,
    },
    path::PathBuf,
    process::Command,
    time::Duration,
};

use sqlx::{Connection, PgConnection, SqliteConnection};
use tempfile::TempDir;

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

/// A SQLite file or a whole PostgreSQL cluster, for one test.
pub struct Database {
    pub url: String,
    folder: TempDir,
}

impl Database {
    pub fn sqlite() -> Database {
        let folder = TempDir::new().unwrap();
        Database { url: format!("sqlite://{}/rooms.db", folder.path().display()), folder }
    }

    /// It listens only on a socket in its own folder, so it needs no free port.
    pub fn postgres() -> Database {
        let folder = TempDir::new_in("/tmp").unwrap();
        if folder.path().metadata().unwrap().uid() == 0 {
            chown(folder.path(), Some(NOBODY), None).unwrap();
        }
        let url = format!("postgres://test@localhost/postgres?host={}", folder.path().display());
        let database = Database { url, folder };
        database.postgres_tool("initdb", &["--username=test", "--auth=trust", "--no-sync"]);
        database.start();
        database
    }

    pub fn start(&self) {
        let folder = self.folder.path().display();
        let options =
            format!("-k {folder} -c listen_addresses= -c shared_buffers=8MB -c fsync=off");
        self.postgres_tool("pg_ctl", &["start", "--log=log", "--options", &options]);
    }

    pub fn crash(&self) {
        self.postgres_tool("pg_ctl", &["stop", "--mode=immediate"]);
    }

    /// Runs `sql`, and returns the first column of its rows.
    pub fn query(&self, sql: &str) -> Vec<String> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let rows = runtime.block_on(async {
            if self.url.starts_with("sqlite") {
                let mut connection = SqliteConnection::connect(&self.url).await?;
                sqlx::query_scalar(sql).fetch_all(&mut connection).await
            } else {
                let mut connection = PgConnection::connect(&self.url).await?;
                sqlx::query_scalar(sql).fetch_all(&mut connection).await
            }
        });
        rows.unwrap()
    }

    /// Leaves the trace of an instance that was up for `time` longer, which the real ones adopt.
    pub fn let_pass(&self, time: Duration) {
        let (id, millis) = (rand::random::<u32>(), time.as_millis());
        self.query(&format!(
            "INSERT INTO instances SELECT {id}, max(uptime) + {millis} FROM instances"
        ));
    }

    /// The stored rooms, as text.
    pub fn rooms(&self) -> String {
        self.query("SELECT state FROM rooms").concat()
    }

    fn postgres_tool(&self, name: &str, args: &[&str]) {
        let output = self.postgres_command(name).args(args).output().unwrap();
        assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
    }

    fn postgres_command(&self, name: &str) -> Command {
        let folder = self.folder.path();
        let mut command = Command::new(postgres_programs().join(name));
        command.current_dir(folder).env("PGDATA", folder.join("data")).env("LC_ALL", "C");
        command.uid(folder.metadata().unwrap().uid());
        command
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if self.folder.path().join("data/postmaster.pid").exists() {
            self.postgres_command("pg_ctl").args(["stop", "--mode=immediate"]).output().ok();
        }
    }
}

fn postgres_programs() -> PathBuf {
    let debian = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let path = env::var_os("PATH").unwrap_or_default();
    let mut folders =
        debian.map(|version| version.path().join("bin")).chain(env::split_paths(&path));
    folders.find(|folder| folder.join("initdb").exists()).expect(
        "these tests need PostgreSQL: run `cargo xtask test rust`, which installs Debian's, \
         or put initdb and pg_ctl on the PATH",
    )
}
