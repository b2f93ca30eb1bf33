//! Group commit: many rooms in one statement, and one sync to disk.

use std::collections::HashSet;

use anyhow::Result;
use sqlx::{PgConnection, QueryBuilder, SqliteConnection};

use super::{database::Connection, line::Line, queue::Work};
use crate::metrics::Metrics;

macro_rules! if_it_follows {
    () => {
        " ON CONFLICT (code) DO UPDATE
          SET version = excluded.version, due = excluded.due, state = excluded.state
          WHERE rooms.version + 1 = excluded.version
          RETURNING code"
    };
}

pub struct Row {
    pub code: String,
    pub version: i64,
    pub due: i64,
    pub state: String,
    /// The uptime after which it must not be stored.
    pub good_until: i64,
}

pub struct Writer {
    pub line: Line,
    pub metrics: Metrics,
}

impl Work for Writer {
    const NAME: &str = "write";
    type Job = Row;
    /// Whether the row was committed.
    type Answer = bool;

    async fn run(&self, rows: &[Row]) -> Result<Vec<bool>> {
        let _timer = (!rows.is_empty()).then(|| {
            self.metrics.commit_rooms.observe(rows.len() as f64);
            self.metrics.commit_seconds.start_timer()
        });
        let stored = self.line.run(async |connection| match connection {
            Connection::Sqlite(it) => write_sqlite(it, rows).await,
            Connection::Postgres(it) => write_postgres(it, rows).await,
        });
        let stored = stored.await.map_err(|error| match rows {
            [only] => error.context(format!("room {}", only.code)),
            _ => error,
        });
        let stored: HashSet<String> = stored?.into_iter().collect();
        Ok(rows.iter().map(|row| stored.contains(&row.code)).collect())
    }
}

/// With one instance the clock cannot run on without it, so no row comes too late.
async fn write_sqlite(to: &mut SqliteConnection, rows: &[Row]) -> sqlx::Result<Vec<String>> {
    if rows.is_empty() {
        return sqlx::query_scalar("UPDATE rooms SET due = due WHERE false").fetch_all(to).await;
    }
    let mut upsert = QueryBuilder::new("INSERT INTO rooms (code, version, due, state) ");
    upsert.push_values(rows, |mut values, row| {
        values.push_bind(&row.code).push_bind(row.version);
        values.push_bind(row.due).push_bind(&row.state);
    });
    upsert.push(if_it_follows!()).build_query_scalar().fetch_all(to).await
}

/// Arrays make it one prepared statement for a batch of any size. Instances that lock rows in the
/// same order cannot deadlock.
async fn write_postgres(to: &mut PgConnection, rows: &[Row]) -> sqlx::Result<Vec<String>> {
    fn column<'a, T>(rows: &'a [Row], field: fn(&'a Row) -> T) -> Vec<T> {
        rows.iter().map(field).collect()
    }
    let upsert = concat!(
        r#"INSERT INTO rooms (code, version, due, state)
         SELECT code, version, due, state
         FROM unnest($1, $2, $3, $4, $5) AS batch (code, version, due, state, good_until)
         WHERE good_until >= (SELECT coalesce(max(uptime), 0) FROM instances)
         ORDER BY code COLLATE "C""#,
        if_it_follows!(),
    );
    sqlx::query_scalar(upsert)
        .bind(column(rows, |row| row.code.as_str()))
        .bind(column(rows, |row| row.version))
        .bind(column(rows, |row| row.due))
        .bind(column(rows, |row| row.state.as_str()))
        .bind(column(rows, |row| row.good_until))
        .fetch_all(to)
        .await
}
