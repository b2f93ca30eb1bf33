//! All that the server asks of its database.

mod database;
mod news;
mod writer;

use std::borrow::Cow;

use anyhow::{Context, Result};
use millstone_room::{Code, Millis, Room};
use serde::{Deserialize, Serialize};
use sqlx::{query, query_as, query_scalar};

pub use news::{News, Newsfeed};

use crate::metrics::Metrics;
use database::{Database, on_either};
use writer::{Row, Writer};

#[derive(Clone)]
pub struct Store {
    database: Database,
    writer: Writer,
}

/// A room as it is stored.
pub struct Record {
    pub version: i64,
    pub room: Room,
}

/// Every format that a release has written. One from a later release fails to load, and so is
/// neither overwritten nor expired.
#[derive(Serialize, Deserialize)]
enum Format<'a> {
    #[serde(rename = "v1")]
    First(Cow<'a, Room>),
}

impl Store {
    pub async fn open(url: &str, metrics: Metrics) -> Result<Store> {
        let database = Database::open(url).await?;
        Ok(Store { writer: Writer::start(database.clone(), metrics), database })
    }

    pub async fn close(&self) {
        on_either!(&self.database, |pool| pool.close().await);
    }

    pub async fn load(&self, code: Code) -> Result<Option<Record>> {
        let sql = "SELECT version, state FROM rooms WHERE code = $1";
        let row: Option<(i64, String)> = on_either!(&self.database, |pool| {
            query_as(sql).bind(code.to_string()).fetch_optional(pool).await?
        });
        let Some((version, state)) = row else { return Ok(None) };
        let Format::First(room) =
            serde_json::from_str(&state).with_context(|| format!("room {code} is unreadable"))?;
        Ok(Some(Record { version, room: room.into_owned() }))
    }

    /// Commits `record` if it is new or follows the stored version, and says whether it did.
    /// Saves of one room must not overlap.
    pub async fn save(&self, code: Code, record: &Record, due: Millis) -> Result<bool> {
        let state = serde_json::to_string(&Format::First(Cow::Borrowed(&record.room)))?;
        let (code, due) = (code.to_string(), due as i64);
        self.writer.write(Row { code, version: record.version, due, state }).await
    }

    /// The rooms whose flag has fallen, or that have been idle too long.
    pub async fn due(&self, now: Millis) -> Result<Vec<Code>> {
        let sql = "SELECT code FROM rooms WHERE due <= $1";
        let codes: Vec<String> = on_either!(&self.database, |pool| {
            query_scalar(sql).bind(now as i64).fetch_all(pool).await?
        });
        codes.iter().map(|code| Ok(code.parse()?)).collect()
    }

    /// Deletes a room that is due, unless it has changed since `version`.
    pub async fn expire(&self, code: Code, version: i64, now: Millis) -> Result<()> {
        let sql = "DELETE FROM rooms WHERE code = $1 AND version = $2 AND due <= $3";
        on_either!(&self.database, |pool| {
            query(sql).bind(code.to_string()).bind(version).bind(now as i64).execute(pool).await?;
        });
        Ok(())
    }

    /// Writes one instance's reading of the uptime, and returns every instance's.
    pub async fn beat(&self, instance: i64, now: Millis) -> Result<Vec<(i64, Millis)>> {
        let write = "INSERT INTO instances VALUES ($1, $2)
                     ON CONFLICT (id) DO UPDATE SET uptime = excluded.uptime";
        let readings: Vec<(i64, i64)> = on_either!(&self.database, |pool| {
            query(write).bind(instance).bind(now as i64).execute(pool).await?;
            query_as("SELECT id, uptime FROM instances").fetch_all(pool).await?
        });
        Ok(readings.into_iter().map(|(instance, uptime)| (instance, uptime as Millis)).collect())
    }

    /// Forgets the instances that stopped over a minute before the latest beat.
    pub async fn tidy(&self) -> Result<()> {
        let sql =
            "DELETE FROM instances WHERE uptime < (SELECT max(uptime) FROM instances) - 60000";
        on_either!(&self.database, |pool| {
            query(sql).execute(pool).await?;
        });
        Ok(())
    }

    /// What the other instances do. A SQLite file has no others.
    pub fn newsfeed(&self) -> Option<Newsfeed> {
        match &self.database {
            Database::Sqlite(_) => None,
            Database::Postgres(pool) => Some(Newsfeed::new(pool.clone())),
        }
    }
}
