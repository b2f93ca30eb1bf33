//! A second opinion on the studies and the rules, which shares no code with the app.
//!
//! It knows Dara, Morris without options and the named games, keeps a board as an array of letters,
//! and is written to be plainly right rather than fast.

mod fault;
mod game;
mod grid;
mod pack;
mod play;
mod position;
mod solver;
mod study;

pub use fault::Fault;
pub use pack::Pack;
pub use play::Play;
pub use study::{Study, check_course, check_distinct};
