//! Search, levels, proofs and endgame tables for both games.

mod stop;

pub use stop::Stop;
