//! Checks what the coach says against the board.

mod brute_force;
mod claims;
mod examples;
mod games;
mod review;
