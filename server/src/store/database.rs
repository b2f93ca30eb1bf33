//! Where the database is, and how to connect to either kind.

use std::{
    fmt,
    net::IpAddr,
    path::{self, PathBuf},
    time::Duration,
};

use anyhow::{Result, anyhow, bail};
use sqlx::{
    ConnectOptions, Executor, PgConnection, SqliteConnection,
    postgres::{PgConnectOptions, PgSslMode},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous},
};

/// It prints without its password.
#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

pub enum Connection {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

/// Compiles `$query` for each kind of connection. The SQL is the same.
macro_rules! on_either {
    ($connection:expr, |$it:ident| $query:expr) => {
        match $connection {
            Connection::Sqlite($it) => $query,
            Connection::Postgres($it) => $query,
        }
    };
}
pub(super) use on_either;

impl Database {
    pub fn at(url: &str) -> Result<Database> {
        match url.split_once("://") {
            Some(("sqlite", path)) if !path.is_empty() => Ok(Database::Sqlite(path.into())),
            Some(("postgres" | "postgresql", _)) => {
                let options: PgConnectOptions = url.parse().map_err(|error| anyhow!("{error}"))?;
                // PgBouncer refuses this setting, and nothing here is a float.
                Ok(Database::Postgres(Box::new(options.extra_float_digits(None))))
            }
            _ => bail!("its URL must be sqlite://PATH or postgres://…"),
        }
    }

    /// The database itself gives a statement up after `patience`. Otherwise each one that we
    /// abandon behind a lock would keep its place, and one of the database's connections.
    pub async fn connect(&self, patience: Duration) -> sqlx::Result<Connection> {
        match self {
            Database::Sqlite(path) => {
                let file = SqliteConnectOptions::new()
                    .filename(path)
                    .create_if_missing(true)
                    .busy_timeout(patience)
                    .journal_mode(SqliteJournalMode::Wal)
                    // Each commit reaches the disk, so an acknowledged turn outlives a power cut.
                    .synchronous(SqliteSynchronous::Full);
                Ok(Connection::Sqlite(file.connect().await?))
            }
            Database::Postgres(options) => {
                let mut connection = options.connect().await?;
                let limit = format!("SET statement_timeout = {}", patience.as_millis());
                connection.execute(limit.as_str()).await?;
                Ok(Connection::Postgres(connection))
            }
        }
    }

    /// Whether a network lies in between, and whoever answers there is believed.
    pub fn is_unverified(&self) -> bool {
        let Database::Postgres(options) = self else { return false };
        let host = options.get_host().trim_matches(['[', ']']);
        let is_local = options.get_socket().is_some()
            || host.starts_with('/')
            || host == "localhost"
            || host.parse().is_ok_and(|address: IpAddr| address.is_loopback());
        !is_local && !matches!(options.get_ssl_mode(), PgSslMode::VerifyCa | PgSslMode::VerifyFull)
    }

    /// The result of `work`, unless it takes longer than `limit`.
    pub async fn within<T>(
        &self,
        limit: Duration,
        work: impl Future<Output = sqlx::Result<T>>,
    ) -> Result<T> {
        match tokio::time::timeout(limit, work).await {
            Ok(Err(error)) if is_from_sharing_a_session(&error) => {
                Err(self.blame(format_args!("{error}. A pooler must be in session mode")))
            }
            Ok(answer) => answer.map_err(|error| self.blame(error)),
            Err(_) => Err(self.blame(format_args!("no answer in {limit:?}"))),
        }
    }

    /// Takes only the text of `error`, since sqlx's already holds that of its causes.
    pub fn blame(&self, error: impl fmt::Display) -> anyhow::Error {
        anyhow!("{self}: {error}")
    }
}

/// A prepared statement is missing, or is there already.
fn is_from_sharing_a_session(error: &sqlx::Error) -> bool {
    let code = error.as_database_error().and_then(|error| error.code());
    matches!(code.as_deref(), Some("26000" | "42P05"))
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Database::Sqlite(path) => {
                path::absolute(path).as_ref().unwrap_or(path).display().fmt(f)
            }
            Database::Postgres(options) => {
                let socket = options.get_socket().map(|folder| folder.to_string_lossy());
                let host = socket.as_deref().unwrap_or(options.get_host());
                let name = options.get_database().unwrap_or(options.get_username());
                write!(f, "{name} on {host}:{}", options.get_port())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Database;

    #[test]
    fn only_a_distant_database_needs_verifying() {
        for (url, is_unverified) in [
            ("postgres://db.example.org/rooms", true),
            ("postgres://192.0.2.1/rooms?sslmode=require&sslrootcert=ca.pem", true),
            ("postgres://db.example.org/rooms?sslmode=verify-full", false),
            ("postgres://[::1]/rooms", false),
            ("postgres:///rooms?host=/run/postgresql", false),
            ("sqlite://rooms.db", false),
        ] {
            assert_eq!(Database::at(url).unwrap().is_unverified(), is_unverified, "{url}");
        }
    }
}
