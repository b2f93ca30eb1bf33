use std::{
    net::SocketAddr,
    path::{Path, PathBuf},
    time::Duration,
};

use sqlx::{Connection, Executor, PgConnection, SqliteConnection};
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};

use super::cluster::Cluster;

/// A SQLite file or a whole PostgreSQL cluster, for one test.
pub struct Database {
    pub url: String,
    home: Home,
}

enum Home {
    Sqlite(TempDir),
    Postgres(Cluster),
}

/// A connection of the test's own. Dropping it undoes an open transaction.
pub struct Session {
    connection: Either,
    runtime: Runtime,
}

enum Either {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

impl Database {
    pub fn sqlite() -> Database {
        Database::sqlite_under(&std::env::temp_dir())
    }

    pub fn sqlite_under(parent: &Path) -> Database {
        let folder = TempDir::new_in(parent).unwrap();
        let url = format!("sqlite://{}/rooms.db", folder.path().display());
        Database { url, home: Home::Sqlite(folder) }
    }

    pub fn postgres() -> Database {
        let cluster = Cluster::new();
        Database { url: cluster.url(), home: Home::Postgres(cluster) }
    }

    pub fn is_sqlite(&self) -> bool {
        matches!(self.home, Home::Sqlite(_))
    }

    pub fn file(&self) -> PathBuf {
        let Home::Sqlite(folder) = &self.home else { panic!("it is PostgreSQL") };
        folder.path().join("rooms.db")
    }

    pub fn cluster(&self) -> &Cluster {
        let Home::Postgres(cluster) = &self.home else { panic!("it is SQLite") };
        cluster
    }

    /// The URL of a cluster that is reached at `socket`.
    pub fn url_at(socket: SocketAddr) -> String {
        format!("postgres://test@{socket}/postgres")
    }

    /// Runs `sql`, and returns the first column of its rows.
    pub fn query(&self, sql: &str) -> Vec<String> {
        let Session { mut connection, runtime } = self.connect();
        let rows = match &mut connection {
            Either::Sqlite(it) => runtime.block_on(sqlx::query_scalar(sql).fetch_all(it)),
            Either::Postgres(it) => runtime.block_on(sqlx::query_scalar(sql).fetch_all(it)),
        };
        rows.unwrap()
    }

    /// Runs any number of statements. What they lock stays locked until the result is dropped.
    pub fn run(&self, sql: &str) -> Session {
        let mut session = self.connect();
        let done = match &mut session.connection {
            Either::Sqlite(it) => session.runtime.block_on(it.execute(sql)).map(drop),
            Either::Postgres(it) => session.runtime.block_on(it.execute(sql)).map(drop),
        };
        done.unwrap();
        session
    }

    /// As much as an administrator's open transaction can lock of `rooms`.
    pub fn lock_rooms(&self) -> Session {
        self.run(if self.is_sqlite() { "BEGIN IMMEDIATE" } else { "BEGIN; LOCK TABLE rooms" })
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

    fn connect(&self) -> Session {
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let connection = if self.is_sqlite() {
            runtime.block_on(SqliteConnection::connect(&self.url)).map(Either::Sqlite)
        } else {
            runtime.block_on(PgConnection::connect(&self.url)).map(Either::Postgres)
        };
        Session { connection: connection.unwrap(), runtime }
    }
}
