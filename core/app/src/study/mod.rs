//! The studies: their list, and the solving of one.

mod hints;
mod list;
mod page;
mod refutation;
mod view;

pub use list::{StudiesPage, continue_tiles, daily_tile, open, progress};

/// The prover's budget for one question. The packs' own positions need a small part of it.
const PROOF_NODES: u64 = 200_000_000;
