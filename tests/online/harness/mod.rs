//! Throw-away servers, databases and networks, and clients to use them with.

pub mod caddy;
mod client;
mod cluster;
mod database;
mod proxy;
mod raw;
mod response;
mod server;

use std::{
    thread,
    time::{Duration, Instant},
};

pub use client::{Client, MORRIS};
pub use database::Database;
pub use proxy::{Proxy, Traffic};
pub use raw::Raw;
pub use response::Response;
pub use server::Server;

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// For conditions in another process, which has no way to wake this one.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "waited in vain until {what}");
        thread::park_timeout(Duration::from_millis(50));
    }
}
