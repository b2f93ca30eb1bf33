//! Search, levels, proofs and endgame tables for every game.

mod analysis;
mod endgame;
mod engine;
mod evaluation;
mod knowledge;
mod level;
mod limit;
mod prover;
mod score;
mod search;
mod stop;
mod stopwatch;
mod supplement;
mod survey;

pub use analysis::Analysis;
// A type alias would make the compiler warn, but `use Ending::*` does not compile through one.
/// The former name of [`EndgameResult`].
#[deprecated(note = "renamed to `EndgameResult`")]
pub use endgame::EndgameResult as Ending;
pub use endgame::{EndgameResult, Theory, probe};
pub use engine::Engine;
pub use level::{Level, Matcher, Strength};
pub use limit::Limit;
pub use prover::{Defence, Proof, Prover, Verdict};
pub use score::{Forced, Score};
pub use stop::Stop;
pub use stopwatch::Stopwatch;
pub use supplement::{Supplement, theory};
pub use survey::{Survey, Variation};

/// What `millstone-lab` needs to fit networks and build tables. It may change in any release.
#[cfg(feature = "lab")]
pub mod lab {
    pub use crate::{
        endgame::{
            SYMMETRIES,
            gauge::GaugeSight,
            guess::{GUESSER_UNITS, GUESSER_WIDTH, Guess, GuessSight, Guesser},
            image,
            large::{MOST_STONES, filter_keys, is_stored},
            ribbon::{Ribbon, SPAN, equation, shard_of},
            table_key,
        },
        evaluation::{
            CEILING, DARA_WIDTH, FINE, Inputs, LargeNetwork, Layout, MORRIS_WIDTH, Network,
            POINTS_PER_LOGIT, STONE, Sight, UNIT, UNITS, WIDTH, make_patch,
        },
    };
}
