//! The art of every shell, as plain shapes, and what a finger on the board means.
//!
//! For each new board view a shell calls [`draw_board`], which is small and quick. It calls
//! [`draw_ground`] only when that gives a new key, and [`draw_motif`] once for each stone.
//!
//! No view makes these panic: whatever names a point that the board lacks is left out.

mod board;
mod counts;
mod figures;
mod flat;
mod graph;
mod ground;
mod ink;
mod laurel;
mod marks;
mod miniature;
mod motif;
mod palette;
mod pen;
mod pointer;
mod points;
mod progress;
mod qr;
mod sample;
mod sand;
mod spot;
mod stone;
mod tally;
mod traces;
mod wood;

pub use board::draw_board;
pub use ground::draw_ground;
pub use motif::draw_motif;
pub use pointer::follow_pointer;
