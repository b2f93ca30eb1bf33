//! Runs the real `millstone` binary.

mod replay;
mod run;
mod usage;
