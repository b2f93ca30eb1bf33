//! The prover, against known answers and against plain minimax.

mod answers;
mod minimax;
