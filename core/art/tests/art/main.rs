//! The art, through its four functions.

mod board;
mod malformed;
mod motifs;
mod qr;
mod samples;
mod touch;
