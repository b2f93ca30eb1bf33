//! What is kept: each type here is written to a save, and none knows where.

mod attempts;
mod by_game;
pub mod by_text;
mod entry;
pub mod in_notation;
mod manuscript;
mod match_state;
mod online;
mod outline;
mod preferences;
mod progress;
mod setup;
mod slot;
mod timesheet;
mod training;
mod worksheet;
mod written_game;

pub use attempts::Attempts;
pub use by_game::{GAMES, game_of, standard_rules};
pub use entry::Entry;
pub use manuscript::{Finish, Kind, Manuscript};
pub use match_state::Match;
pub use online::{OnlineChoices, Seat, Seats};
pub use preferences::{Display, Preferences};
pub use progress::{Progress, Standing};
pub use setup::{MOST_INCREMENT, MOST_MINUTES, Opponent, Setup};
pub use slot::Slot;
pub use training::{Exercise, Grade, Run, Subject, Training, Tries};
pub use worksheet::Worksheet;
