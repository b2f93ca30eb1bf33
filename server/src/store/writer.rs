//! Group commit. Whatever arrives during one commit shares the next, so a sync to disk serves
//! one room when the server is idle and hundreds when it is busy, and nothing waits on a timer.

use std::{collections::HashSet, time::Duration};

use anyhow::{Context, Result};
use sqlx::QueryBuilder;
use tokio::{
    sync::{mpsc, oneshot},
    time::timeout,
};

use super::database::{Database, on_either};
use crate::metrics::Metrics;

const LARGEST_BATCH: usize = 256;
/// A connection that died without a word must not hold up every room for good.
const LONGEST_COMMIT: Duration = Duration::from_secs(15);

pub struct Row {
    pub code: String,
    pub version: i64,
    pub due: i64,
    pub state: String,
}

type Job = (Row, oneshot::Sender<bool>);

#[derive(Clone)]
pub struct Writer(mpsc::Sender<Job>);

impl Writer {
    pub fn start(database: Database, metrics: Metrics) -> Writer {
        let (writer, mut jobs) = mpsc::channel(LARGEST_BATCH);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while jobs.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                metrics.commit_rooms.observe(batch.len() as f64);
                let _timer = metrics.commit_seconds.start_timer();
                if let Err(error) = commit(&database, std::mem::take(&mut batch)).await {
                    tracing::error!("a commit failed: {error}");
                }
            }
        });
        Writer(writer)
    }

    /// Whether the row was committed, or lost to another version of the room.
    pub async fn write(&self, row: Row) -> Result<bool> {
        let (answer, answered) = oneshot::channel();
        self.0.send((row, answer)).await?;
        answered.await.context("the room was not stored")
    }
}

async fn commit(database: &Database, mut batch: Vec<Job>) -> Result<()> {
    // Instances that lock rows in the same order cannot deadlock.
    batch.sort_by(|(one, _), (other, _)| one.code.cmp(&other.code));
    let stored: HashSet<String> = on_either!(database, |pool| {
        let mut upsert = QueryBuilder::new("INSERT INTO rooms (code, version, due, state) ");
        upsert.push_values(&batch, |mut values, (row, _)| {
            values.push_bind(&row.code).push_bind(row.version);
            values.push_bind(row.due).push_bind(&row.state);
        });
        upsert.push(
            " ON CONFLICT (code) DO UPDATE
              SET version = excluded.version, due = excluded.due, state = excluded.state
              WHERE rooms.version + 1 = excluded.version
              RETURNING code",
        );
        let codes = upsert.build_query_scalar::<String>().fetch_all(pool);
        timeout(LONGEST_COMMIT, codes).await??.into_iter().collect()
    });
    for (row, answer) in batch {
        answer.send(stored.contains(&row.code)).ok();
    }
    Ok(())
}
