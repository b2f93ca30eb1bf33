//! Many rooms in one query. With two instances, each turn is a read for the friend's.

use std::collections::HashMap;

use anyhow::Result;
use sqlx::query_as;

use super::{database::Connection, line::Line, queue::Work};

pub struct Reader {
    pub line: Line,
}

impl Work for Reader {
    const NAME: &str = "read";
    /// A room's code, which no other job of the batch has.
    type Job = String;
    /// Its version and state.
    type Answer = Option<(i64, String)>;

    async fn run(&self, codes: &[String]) -> Result<Vec<Self::Answer>> {
        let rows = self.line.run(async |connection| match connection {
            Connection::Sqlite(it) => {
                let sql = "SELECT code, version, state FROM rooms
                           WHERE code IN (SELECT value FROM json_each($1))";
                query_as(sql).bind(serde_json::json!(codes).to_string()).fetch_all(it).await
            }
            Connection::Postgres(it) => {
                let sql = "SELECT code, version, state FROM rooms WHERE code = ANY($1)";
                query_as(sql).bind(codes).fetch_all(it).await
            }
        });
        let rows: Vec<(String, i64, String)> = rows.await?;
        let mut found: HashMap<_, _> =
            rows.into_iter().map(|(code, version, state)| (code, (version, state))).collect();
        Ok(codes.iter().map(|code| found.remove(code)).collect())
    }
}
