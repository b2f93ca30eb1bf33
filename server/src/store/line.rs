//! One connection to the database, on which nothing waits for ever.
//!
//! It is no pool, since a pool tests a connection that comes back to it, and waits for the answer.

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use sqlx::Connection as _;
use tokio::{sync::Mutex, time::timeout};

use super::database::{Connection, Database, on_either};

/// How long the database may work on a statement.
const STATEMENT: Duration = Duration::from_secs(2);
/// How much longer it may take to say so.
const ANSWER: Duration = Duration::from_secs(1);
pub const CONNECTING: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Line {
    database: Database,
    patience: Duration,
    connection: Arc<Mutex<Option<Connection>>>,
}

impl Line {
    /// It connects when it is first used, and again after any failure.
    pub fn to(database: &Database) -> Line {
        Line::with_patience(database, STATEMENT)
    }

    pub fn with_patience(database: &Database, patience: Duration) -> Line {
        Line { database: database.clone(), patience, connection: Arc::default() }
    }

    pub async fn run<T>(
        &self,
        work: impl AsyncFnOnce(&mut Connection) -> sqlx::Result<T>,
    ) -> Result<T> {
        let mut idle = self.connection.lock().await;
        let mut connection = match idle.take() {
            Some(connection) => connection,
            None => self.database.within(CONNECTING, self.database.connect(self.patience)).await?,
        };
        let done = self.database.within(self.patience + ANSWER, work(&mut connection)).await?;
        *idle = Some(connection);
        Ok(done)
    }

    /// Runs a statement that takes only numbers, and returns nothing.
    pub async fn execute(&self, sql: &str, numbers: &[i64]) -> Result<()> {
        let executing = self.run(async |connection| {
            on_either!(connection, |it| {
                let query = numbers.iter().fold(sqlx::query(sql), |query, n| query.bind(n));
                query.execute(it).await.map(drop)
            })
        });
        executing.await
    }

    pub async fn close(&self) {
        let closing = async {
            let Some(connection) = self.connection.lock().await.take() else { return Ok(()) };
            on_either!(connection, |it| it.close().await)
        };
        timeout(ANSWER, closing).await.ok();
    }
}
