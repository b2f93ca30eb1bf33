//! The threads that keep a dispatch from ever waiting.

mod alarm;
mod worker;

use std::sync::Arc;

pub use alarm::Alarm;
pub use worker::{Task, Worker};

/// Tells the shell that a poll would bring news.
pub type Wake = Arc<dyn Fn() + Send + Sync>;
