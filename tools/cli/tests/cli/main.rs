//! Runs the real `millstone` binary.

mod play;
mod replay;
mod run;
mod studies;
mod usage;
