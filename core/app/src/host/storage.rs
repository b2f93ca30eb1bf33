use std::io;

/// Bytes under names such as `progress.json` and `history/1.json`.
///
/// A change is made whole or not at all, and one that succeeds would survive a power cut, by
/// the time that its job is reported: see [`Worker::unkept`](super::Worker::unkept).
pub trait Storage: Send {
    /// What is stored under `name`, if anything.
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Stores `bytes` under `name`, in place of what was there.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Moves what is stored under `name`, in place of what was under `new_name`.
    fn rename(&mut self, name: &str, new_name: &str) -> io::Result<()>;

    /// Deletes what is stored under `name`.
    fn remove(&mut self, name: &str) -> io::Result<()>;

    /// The names that start with `folder` and a slash, without that start.
    fn list(&mut self, folder: &str) -> io::Result<Vec<String>>;
}
