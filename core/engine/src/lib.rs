//! Search, levels, proofs and endgame tables for both games.

mod prover;
mod stop;

pub use prover::{Defence, Proof, Prover, Verdict};
pub use stop::Stop;
