//! A game against the computer, or between two players on one device.

mod dialogs;
mod page;
mod state;
mod stored;
mod timesheet;
mod view;

pub use dialogs::ask_before_replacing;
pub use page::MatchPage;
pub use state::Match;
