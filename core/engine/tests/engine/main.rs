//! The computer player and analyst, through their public interface.

mod games;
mod levels;
mod search;
