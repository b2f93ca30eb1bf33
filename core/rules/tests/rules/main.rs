//! The rules against independent tables, their own invariants, and the edge-case rulings.

mod properties;
mod rulings;
mod tables;
