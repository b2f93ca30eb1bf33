//! Checks what the coach says against the board.

mod audit;
mod brute_force;
mod claims;
mod examples;
mod flaws;
mod games;
mod practice;
mod review;
