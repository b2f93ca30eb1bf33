//! What the app needs from its surroundings. Nothing above this layer names a thread, a path, a
//! runtime or a clock.
//!
//! Whenever a part of a host has news, it wakes the shell, and keeps the news for the poll.

#[cfg(not(target_family = "wasm"))]
mod native;
mod nearby;
mod network;
mod storage;
mod work;

use std::time::Duration;

pub use millstone_engine::{Stop, Stopwatch, Supplement};
use millstone_view::Preference;
#[cfg(not(target_family = "wasm"))]
pub(crate) use native::NativeHost;
#[cfg(not(target_family = "wasm"))]
pub use native::Premises;
pub use nearby::{KeepRoom, RoomServer};
pub use network::{Network, Socket};
pub use storage::Storage;
pub use work::{Job, Report, Worker};

/// The surroundings of one app, which keeps them for as long as it runs.
pub trait Host: Send + 'static {
    /// The saves, unless another app has them. They are this app's until the host is dropped or
    /// its process ends.
    fn claim_storage(&mut self) -> Option<Box<dyn Storage>>;

    /// Where the jobs that use the storage run. The `tools` hold it.
    fn disk_worker<J: Job>(&mut self, tools: J::Tools) -> Box<dyn Worker<J>>;

    /// Where searches run. Their `tools` can be made afresh, wherever that is.
    fn thinker<J: Job>(&mut self, tools: fn(Stopwatch) -> J::Tools) -> Box<dyn Worker<J>>;

    /// The app's one timer.
    fn timer(&mut self) -> Box<dyn Timer>;

    /// The way to room servers.
    fn network(&mut self) -> Box<dyn Network>;

    /// The means to host a room, on a device that can.
    fn room_server(&mut self) -> Option<Box<dyn RoomServer>> {
        None
    }

    /// Bytes that nobody can guess.
    fn entropy(&mut self) -> [u8; 32];

    /// The settings that would do nothing on this device, and so are not offered.
    fn unsupported(&self) -> Vec<Preference> {
        Vec::new()
    }
}

/// Wakes the shell once, after a delay.
pub trait Timer: Send {
    /// Replaces the earlier delay; `None` turns the timer off.
    fn set(&mut self, delay: Option<Duration>);
}
