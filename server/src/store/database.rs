//! Opening either kind of database.

use std::time::Duration;

use anyhow::{Result, bail};
use sqlx::{
    Connection, PgConnection, PgPool, SqlitePool,
    pool::PoolOptions,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous},
};

const SCHEMA: &str = include_str!("schema.sql");
const NEWS: &str = include_str!("news.sql");
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub enum Database {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

/// Compiles `$query` for each kind of pool. The SQL is the same.
macro_rules! on_either {
    ($database:expr, |$pool:ident| $query:expr) => {
        match $database {
            Database::Sqlite($pool) => $query,
            Database::Postgres($pool) => $query,
        }
    };
}
pub(super) use on_either;

impl Database {
    pub async fn open(url: &str) -> Result<Database> {
        match url.split_once("://") {
            Some(("sqlite", path)) if !path.is_empty() => open_sqlite(path).await,
            Some(("postgres" | "postgresql", _)) => open_postgres(url).await,
            _ => bail!("its URL must be sqlite://PATH or postgres://…"),
        }
    }
}

async fn open_sqlite(path: &str) -> Result<Database> {
    let file = SqliteConnectOptions::new()
        .filename(path)
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        // Each commit reaches the disk, so an acknowledged turn outlives a power cut.
        .synchronous(SqliteSynchronous::Full);
    // SQLite has one writer at a time, and a queue is cheaper than its retries.
    let pool = pool_of(1).test_before_acquire(false).connect_with(file).await?;
    sqlx::raw_sql(SCHEMA).execute(&pool).await?;
    Ok(Database::Sqlite(pool))
}

async fn open_postgres(url: &str) -> Result<Database> {
    // Not through the pool, which would retry and then report only that it timed out.
    let mut connection = PgConnection::connect(url).await?;
    // One transaction, for which instances that start together take turns.
    let setup = format!("SELECT pg_advisory_xact_lock(hashtext('millstone')); {SCHEMA} {NEWS}");
    let has_schema = sqlx::query_scalar("SELECT to_regclass('rooms') IS NOT NULL");
    // Repeating it would lock the tables against the instances that are at work.
    if !has_schema.fetch_one(&mut connection).await? {
        sqlx::raw_sql(&setup).execute(&mut connection).await?;
    }
    connection.close().await?;
    Ok(Database::Postgres(pool_of(8).connect(url).await?))
}

fn pool_of<D: sqlx::Database>(connections: u32) -> PoolOptions<D> {
    PoolOptions::new().max_connections(connections).acquire_timeout(PATIENCE)
}
