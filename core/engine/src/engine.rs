use std::time::Duration;

use millstone_rules::{Game, Rules, Turn};

#[cfg(feature = "lab")]
use crate::evaluation::{Evaluator, LargeNetwork, Network};
use crate::{
    Analysis, Level, Limit, Stop, Stopwatch, Strength,
    knowledge::{Aids, Knowledge},
    search::{CONTEMPT, Meter, Search, SearchCache, SearchOptions},
};

const HINT_NODES: u64 = 1_000_000;
/// Time that a clock keeps back for the work around each search.
const RESERVE: Duration = Duration::from_secs(3);

/// The computer player and analyst. It holds up to 16 MiB once it has searched.
///
/// ```
/// use millstone_engine::{Engine, Forced, Limit, Stop};
/// use millstone_rules::{Game, Position, Rules};
///
/// let position = Position::read(Rules::Dara, "WW.W../....../....../B.B.../B..... w 0 0 0 - -")?;
/// let analysis = Engine::new().search(&Game::from(position), Limit::Nodes(1000), &Stop::default());
/// assert_eq!(analysis.and_then(|found| found.score.forced()), Some(Forced::Win(1)));
/// # Ok::<(), millstone_rules::PositionError>(())
/// ```
#[derive(Debug, Default)]
pub struct Engine {
    cache: SearchCache,
    /// The rules and the aids with which the cache was filled.
    filled_by: Option<(Rules, Aids)>,
    data: Data,
    stopwatch: Stopwatch,
}

/// Which networks and tables an engine has.
#[derive(Debug, Default)]
enum Data {
    #[default]
    Shipped,
    Basic,
    /// These stand in for all that ships while they are fitted or tried.
    #[cfg(feature = "lab")]
    Small(Network),
    #[cfg(feature = "lab")]
    Large(LargeNetwork),
}

impl Engine {
    /// An engine that has searched nothing yet.
    pub fn new() -> Engine {
        Engine::default()
    }

    /// An engine that reads the time from `stopwatch`, and never from the system.
    pub fn timed_by(stopwatch: Stopwatch) -> Engine {
        Engine { cache: SearchCache::default(), filled_by: None, data: Data::Shipped, stopwatch }
    }

    /// An engine that does without the [supplements](crate::Supplement), as a browser's may have to.
    pub fn without_supplements() -> Engine {
        Engine { data: Data::Basic, ..Engine::default() }
    }

    /// An engine that evaluates with `network`, which must be for the board that it is given.
    #[cfg(feature = "lab")]
    pub fn with_network(network: Network) -> Engine {
        Engine { data: Data::Small(network), ..Engine::default() }
    }

    /// The same for a large network.
    #[cfg(feature = "lab")]
    pub fn with_large_network(network: LargeNetwork) -> Engine {
        Engine { data: Data::Large(network), ..Engine::default() }
    }

    /// The computer's turn; `None` if the game is over or `stop` was requested.
    ///
    /// With no clock it depends on `game`, `level` and `seed` alone.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        time_left: Option<Duration>,
        stop: &Stop,
    ) -> Option<Turn> {
        self.deliberate(game, level, seed, time_left, stop).map(|analysis| analysis.best)
    }

    /// [`Engine::choose`], with the search behind the turn. Its score is only that level's opinion.
    pub fn deliberate(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        time_left: Option<Duration>,
        stop: &Stop,
    ) -> Option<Analysis> {
        self.play(game, || level.search_options(game, seed), time_left, stop)
    }

    /// [`Engine::choose`] at any strength.
    pub fn choose_at(
        &mut self,
        game: &Game,
        strength: Strength,
        seed: u64,
        time_left: Option<Duration>,
        stop: &Stop,
    ) -> Option<Turn> {
        let options = || strength.search_options(game, seed);
        self.play(game, options, time_left, stop).map(|analysis| analysis.best)
    }

    fn play(
        &mut self,
        game: &Game,
        options: impl FnOnce() -> (SearchOptions, u64),
        time_left: Option<Duration>,
        stop: &Stop,
    ) -> Option<Analysis> {
        if game.outcome().is_some() {
            return None;
        }
        let deadline =
            time_left.and_then(|left| self.stopwatch.read().checked_add(allowance(left)));
        let (options, nodes) = options();
        self.forget();
        let analysis =
            self.run(game, options, Meter::new(nodes, deadline, self.stopwatch, stop), stop);
        // A weak level's view of the game must not colour a later analysis.
        self.forget();
        analysis
    }

    /// Analyses at full strength, building on earlier searches; `None` if the board shows a
    /// finished game or `stop` was requested. A draw by repetition or by lack of progress does not
    /// stand in its way, since a record may play on.
    pub fn search(&mut self, game: &Game, limit: Limit, stop: &Stop) -> Option<Analysis> {
        let options = SearchOptions::impartial(game.position());
        self.run(game, options, Meter::within(limit, self.stopwatch, stop), stop)
    }

    /// [`Engine::search`] for a player who wants to win, and so rates a draw below an even game.
    pub fn press(&mut self, game: &Game, limit: Limit, stop: &Stop) -> Option<Analysis> {
        let options =
            SearchOptions { contempt: CONTEMPT, ..SearchOptions::impartial(game.position()) };
        self.run(game, options, Meter::within(limit, self.stopwatch, stop), stop)
    }

    /// [`Engine::search`] by the small network, which every device has, so that all agree.
    pub fn judge(&mut self, game: &Game, limit: Limit, stop: &Stop) -> Option<Analysis> {
        let options =
            SearchOptions { aids: Aids::Tables, ..SearchOptions::impartial(game.position()) };
        self.run(game, options, Meter::within(limit, self.stopwatch, stop), stop)
    }

    /// A strong turn, found in a fraction of a second and the same every time; `None` if the game
    /// is over or `stop` was requested.
    pub fn hint(&mut self, game: &Game, stop: &Stop) -> Option<Analysis> {
        if game.outcome().is_some() {
            return None;
        }
        self.forget();
        self.judge(game, Limit::Nodes(HINT_NODES), stop)
    }

    /// Drops all that was searched, and the memory that held it.
    pub fn forget(&mut self) {
        self.cache = SearchCache::default();
    }

    fn run(
        &mut self,
        game: &Game,
        options: SearchOptions,
        meter: Meter,
        stop: &Stop,
    ) -> Option<Analysis> {
        if options.choices.is_empty() {
            return None;
        }
        let searching_by = (game.rules(), options.aids);
        if self.filled_by.replace(searching_by) != Some(searching_by) {
            self.forget();
        }
        self.cache.prepare(meter.max_nodes());
        let knowledge = match &self.data {
            Data::Shipped => Knowledge::of(game.rules(), options.aids),
            Data::Basic => Knowledge::of(game.rules(), Aids::None),
            #[cfg(feature = "lab")]
            Data::Small(network) => {
                Knowledge { network: Evaluator::Small(network), tables: None, gauge: None }
            }
            #[cfg(feature = "lab")]
            Data::Large(network) => {
                Knowledge { network: Evaluator::Large(network), tables: None, gauge: None }
            }
        };
        let analysis = Search::new(game, options, knowledge, &mut self.cache, meter).run();
        stop.wants_answer().then_some(analysis)
    }
}

/// The time for one turn: a share of what is left, so that no number of turns uses it all.
fn allowance(left: Duration) -> Duration {
    left.saturating_sub(RESERVE) / 30 + left / 1000
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_lasts_for_five_hundred_turns_that_each_overrun() {
        let overrun = Duration::from_millis(3);
        let spend = |left: Duration, _| left.checked_sub(allowance(left) + overrun);
        let left = (0..500).try_fold(Duration::from_secs(60), spend);
        assert!(left > Some(Duration::from_millis(500)), "{left:?}");
    }
}
