//! The rules of Dara and Navkakari (Nine Men's Morris) and their named relatives, with no I/O.
//!
//! A [`Position`] is one moment of play and is cheap to copy. A [`Game`] adds the history that
//! undo and the repetition draw need.
//!
//! ```
//! use millstone_rules::{Game, Side};
//!
//! let mut game = Game::new("morris".parse()?, Side::White);
//! for turn in ["a7", "a1", "d7", "d1", "g7xd1"] {
//!     game.play_text(turn)?;
//! }
//! assert_eq!(game.position().to_string(), "WWW/.../.../....../.../.../B.. b 6 7 0");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod clocks;
mod excerpt;
mod game;
mod named;
mod notation;
mod options;
mod outcome;
mod point;
mod position;
mod properties;
mod questions;
mod rules;
mod side;
mod turn;

pub use board::{Board, Symmetry};
pub use clocks::Clocks;
pub use excerpt::{abridge, excerpt};
pub use game::{Game, PlayError};
pub use named::NamedGame;
pub use notation::ParseTurnError;
pub use options::{MorrisBoard, MorrisRules, QuietLimit};
pub use outcome::{Draw, Outcome, Victory};
pub use point::{Point, Points};
pub use position::{ClosingSlides, IllegalTurn, Phase, Position, PositionError, Setup, Turns};
pub use rules::{ParseRulesError, Rules};
pub use side::{BySide, Side};
pub use turn::{Slide, Turn};
