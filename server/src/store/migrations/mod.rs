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

/// The first release kept no list of its steps, so these two must bear repeating.
const ROOMS: (i64, &str, &str) = (1, "rooms", include_str!("rooms.sql"));
const NEWS: (i64, &str, &str) = (2, "news", include_str!("news.sql"));
const LEASES: (i64, &str, &str) = (3, "leases", include_str!("leases.sql"));

const SQLITE: Steps = Steps(&[ROOMS, LEASES]);
const POSTGRES: Steps = Steps(&[ROOMS, NEWS, LEASES]);

#[derive(Debug)]
struct Steps(&'static [(i64, &'static str, &'static str)]);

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
        Ok(match connection {
            Connection::Sqlite(it) => Migrator::new(SQLITE).await?.run(it).await,
            Connection::Postgres(it) => Migrator::new(POSTGRES).await?.run(it).await,
        })
    });
    match migrated.await? {
        Ok(()) => Ok(()),
        Err(MigrateError::VersionMissing(step)) => {
            bail!("{database}: a later release has migrated it, to step {step}")
        }
        Err(error) => Err(database.blame(error)),
    }
}
