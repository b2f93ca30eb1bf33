//! What PostgreSQL announces, through the triggers in news.sql.

use std::time::Duration;

use anyhow::Result;
use millstone_room::{Code, Millis};
use serde::Deserialize;
use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};

use super::{database::Database, line::CONNECTING};

/// This instance's own beats are announced too, so silence means a dead connection.
const SILENCE: Duration = Duration::from_secs(3);

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum News {
    /// A room has this version now, or none if it was deleted.
    Room(Code, Option<i64>),
    /// An instance read this uptime.
    Beat(i64, Millis),
    /// The feed has just connected again, so anything may have been missed.
    #[serde(skip)]
    Gap,
}

pub struct Newsfeed {
    options: PgConnectOptions,
    database: Database,
    listener: Option<PgListener>,
}

impl Newsfeed {
    pub(super) async fn connect(options: &PgConnectOptions) -> Result<Newsfeed> {
        let database = Database::Postgres(Box::new(options.clone()));
        let mut feed = Newsfeed { options: options.clone(), database, listener: None };
        feed.next().await?;
        Ok(feed)
    }

    /// After an error, the next call connects afresh.
    pub async fn next(&mut self) -> Result<News> {
        let Some(mut listener) = self.listener.take() else {
            self.listener = Some(self.database.within(CONNECTING, listen(&self.options)).await?);
            return Ok(News::Gap);
        };
        loop {
            let heard = self.database.within(SILENCE, listener.try_recv()).await?;
            let heard = heard.ok_or_else(|| self.database.blame("the connection was lost"))?;
            // A later release may announce more.
            if let Ok(news) = serde_json::from_str(heard.payload()) {
                self.listener = Some(listener);
                return Ok(news);
            }
        }
    }
}

/// A listener needs a pool. Each has its own, which a dead one cannot use up.
async fn listen(options: &PgConnectOptions) -> sqlx::Result<PgListener> {
    let pool = PgPoolOptions::new().max_connections(1).connect_lazy_with(options.clone());
    let mut listener = PgListener::connect_with(&pool).await?;
    listener.eager_reconnect(false);
    listener.listen("millstone").await?;
    Ok(listener)
}
