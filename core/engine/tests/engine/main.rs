//! The computer player and analyst, through their public interface.

mod endings;
mod games;
mod levels;
mod search;
