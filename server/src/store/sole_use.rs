//! A SQLite file announces nothing, so a second server on it would show stale rooms.

use std::fs::{File, TryLockError};

use anyhow::{Context, Result, bail};

use super::{
    database::{Connection, on_either},
    line::Line,
};

/// Keeps other servers off the file until the result is dropped, or the process dies. The lock is
/// on a file beside it, which leaves the database itself free for a backup.
pub async fn claim(sqlite: &Line) -> Result<Option<File>> {
    // SQLite's own name for the file, with every symbolic link followed.
    let sql = "SELECT file FROM pragma_database_list WHERE name = 'main'";
    let path = sqlite.run(async |connection| {
        on_either!(connection, |it| sqlx::query_scalar::<_, String>(sql).fetch_one(it).await)
    });
    let path = path.await?;
    let is_in_memory = path.is_empty();
    if is_in_memory {
        return Ok(None);
    }
    let lock_path = format!("{path}-lock");
    let lock = File::options().create(true).append(true).read(true).open(&lock_path);
    let lock = lock.with_context(|| lock_path.clone())?;
    match lock.try_lock() {
        Ok(()) => Ok(Some(lock)),
        Err(TryLockError::WouldBlock) => {
            bail!("{path}: another server is using it. Several instances need PostgreSQL")
        }
        Err(TryLockError::Error(error)) => Err(error).context(lock_path),
    }
}
