//! Runs the real `millstone` binary.

mod engine;
mod play;
mod replay;
mod run;
mod studies;
mod usage;
