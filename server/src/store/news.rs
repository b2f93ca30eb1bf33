//! What PostgreSQL announces, through the triggers in news.sql.

use std::time::Duration;

use anyhow::{Context, Result};
use millstone_room::{Code, Millis};
use serde::Deserialize;
use sqlx::{PgPool, postgres::PgListener};
use tokio::time::timeout;

/// This instance's own beats are announced too, so silence means a dead connection.
const SILENCE: Duration = Duration::from_secs(4);

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum News {
    /// A room has this version now, or none if it was deleted.
    Room(Code, Option<i64>),
    /// An instance read this uptime.
    Beat(i64, Millis),
    /// The feed has just connected, so anything may have been missed.
    #[serde(skip)]
    Gap,
}

pub struct Newsfeed {
    pool: PgPool,
    listener: Option<PgListener>,
}

impl Newsfeed {
    pub(super) fn new(pool: PgPool) -> Newsfeed {
        Newsfeed { pool, listener: None }
    }

    /// After an error, the next call connects afresh.
    pub async fn next(&mut self) -> Result<News> {
        let Some(mut listener) = self.listener.take() else {
            let mut listener = PgListener::connect_with(&self.pool).await?;
            listener.listen("millstone").await?;
            self.listener = Some(listener);
            return Ok(News::Gap);
        };
        let heard = timeout(SILENCE, listener.try_recv()).await??;
        let news = serde_json::from_str(heard.context("the connection was lost")?.payload())?;
        self.listener = Some(listener);
        Ok(news)
    }
}
