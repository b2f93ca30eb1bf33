//! Runs the real `millstone` binary.

mod run;
mod usage;
