//! The steps from an empty database to today's. A released step never changes: add another.

use anyhow::{Result, bail};
use futures_util::future::{BoxFuture, ok};
use sqlx::{
    error::BoxDynError,
    migrate::{MigrateError, Migration, MigrationSource, MigrationType, Migrator},
};

use super::{
    database::{Connection, Database},
    line::Line,
};

/// Its number, its name and its SQL.
type Step = (i64, &'static str, &'static str);

/// The first release kept no list of its steps, so these two must bear repeating.
const ROOMS: Step = (1, "rooms", include_str!("rooms.sql"));
const NEWS: Step = (2, "news", include_str!("news.sql"));
const LEASES: Step = (3, "leases", include_str!("leases.sql"));
const NEWS_BY_STATEMENT: Step = (4, "news by statement", include_str!("news-by-statement.sql"));

const SQLITE: Steps = Steps(&[ROOMS, LEASES]);
const POSTGRES: Steps = Steps(&[ROOMS, NEWS, LEASES, NEWS_BY_STATEMENT]);

#[derive(Debug)]
struct Steps(&'static [Step]);

impl MigrationSource<'static> for Steps {
    fn resolve(self) -> BoxFuture<'static, Result<Vec<Migration>, BoxDynError>> {
        let migrations = self.0.iter().map(|&(number, name, sql)| {
            Migration::new(number, name.into(), MigrationType::Simple, sql.into(), false)
        });
        Box::pin(ok(migrations.collect()))
    }
}

/// Takes the steps that `database` lacks, each in a transaction. Instances that start together
/// take turns.
pub async fn migrate(database: &Database, line: &Line) -> Result<()> {
    let migrated = line.run(async |connection| {
        let migrated = match connection {
            Connection::Sqlite(it) => Migrator::new(SQLITE).await?.run(it).await,
            Connection::Postgres(it) => Migrator::new(POSTGRES).await?.run(it).await,
        };
        match migrated {
            Err(MigrateError::Execute(error)) => Err(error),
            other => Ok(other),
        }
    });
    match migrated.await? {
        Ok(()) => Ok(()),
        Err(MigrateError::VersionMissing(step)) => {
            bail!("{database}: a later release has migrated it, to step {step}")
        }
        Err(error) => Err(database.blame(error)),
    }
}
