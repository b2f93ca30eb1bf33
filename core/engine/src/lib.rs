//! Search, levels, proofs and endgame tables for every game.

mod analysis;
mod endgame;
mod engine;
mod evaluation;
mod level;
mod limit;
mod prover;
mod score;
mod search;
mod stop;
mod stopwatch;
mod survey;

pub use analysis::Analysis;
// A type alias would make the compiler warn, but `use Ending::*` does not compile through one.
/// The former name of [`EndgameResult`].
#[deprecated(note = "renamed to `EndgameResult`")]
pub use endgame::EndgameResult as Ending;
pub use endgame::{EndgameResult, probe};
pub use engine::Engine;
pub use level::{Level, Matcher, Strength};
pub use limit::Limit;
pub use prover::{Defence, Proof, Prover, Verdict};
pub use score::{Forced, Score};
pub use stop::Stop;
pub use stopwatch::Stopwatch;
pub use survey::{Survey, Variation};

/// What `millstone-lab` needs to fit networks and build tables. It may change in any release.
#[cfg(feature = "lab")]
pub mod lab {
    pub use crate::{
        endgame::{SYMMETRIES, image, table_key},
        evaluation::{Layout, Network, POINTS_PER_LOGIT, STONE, UNIT, WIDTH, make_patch},
    };
}
