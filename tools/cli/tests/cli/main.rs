//! Runs the real `millstone` binary.

mod replay;
mod run;
mod studies;
mod usage;
