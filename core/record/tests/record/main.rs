//! Records as people paste them, and as Millstone writes them.

mod accepted;
mod limits;
mod properties;
mod refused;
mod written;
