//! Training the networks of two layers.

pub mod gauge;
pub mod guesser;
pub mod large;
mod learner;
mod lessons;
pub mod play;
mod samples;
mod truth;

/// How long a step is, as a share of the longest: it shrinks steadily to almost nothing.
fn pace(batch: usize, batches: usize) -> f32 {
    1.005 - batch as f32 / batches as f32
}
