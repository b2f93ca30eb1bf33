//! The computer player and analyst, through their public interface.

mod endgames;
mod former_names;
mod games;
mod levels;
mod search;
mod survey;
mod theory;
