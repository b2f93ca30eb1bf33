//! A search for the best few turns, which can be put down and taken up again.

mod ranking;
mod tables;
mod variation;

use millstone_rules::{Game, Turn};
use ranking::{Ranked, Ranking};
use tables::Tables;
pub use variation::Variation;

use crate::{
    Limit, Stop, Stopwatch,
    knowledge::{Aids, Knowledge},
    search::{MAX_DEPTH, Meter, Order, Search, SearchCache, SearchOptions},
};

/// A survey starts with a cache of this size, since touching the full one takes milliseconds.
const FIRST_NODES: u64 = 1 << 14;

/// The best few turns of one position, at full strength, to an ever greater depth. Like
/// [`Engine::search`](crate::Engine::search) it looks past a draw, and holds up to 16 MiB.
///
/// ```
/// use millstone_engine::{Limit, Stop, Survey};
/// use millstone_rules::{Game, Rules, Side};
///
/// let mut survey = Survey::new(&Game::new(Rules::MORRIS, Side::White), 3);
/// while survey.depth() < 4 {
///     survey.deepen(Limit::Nodes(1000), &Stop::default());
/// }
/// assert_eq!(survey.variations().len(), 3);
/// ```
pub struct Survey {
    game: Game,
    ranking: Ranking,
    /// The head of the ranking when it was last complete.
    best: Vec<Ranked>,
    depth: u32,
    nodes: u64,
    cache: SearchCache,
    order: Order,
}

impl Survey {
    /// A survey of the best `lines` turns at the end of `game`, or of all if there are fewer.
    pub fn new(game: &Game, lines: usize) -> Survey {
        Survey::among(game, &game.position().turns(), lines)
    }

    /// [`Survey::new`] for those of the legal turns that are in `turns`.
    pub fn among(game: &Game, turns: &[Turn], lines: usize) -> Survey {
        let game = recent_past(game);
        let mut legal = game.position().turns().to_vec();
        legal.retain(|turn| turns.contains(turn));
        let ranking = Ranking::new(&game, &legal, lines);
        let (best, mut cache) = (ranking.best().to_vec(), SearchCache::default());
        cache.prepare(FIRST_NODES);
        Survey { game, ranking, best, depth: 0, nodes: 0, cache, order: Order::new() }
    }

    /// Works towards the next depth, and says whether it got there within `limit`. If not, the
    /// next call goes on with that work. A time is read from the system's clock.
    pub fn deepen(&mut self, limit: Limit, stop: &Stop) -> bool {
        if self.is_finished() {
            return false;
        }
        if self.nodes >= FIRST_NODES {
            self.cache.grow(u64::MAX);
        }
        let (game, meter) = (&self.game, Meter::within(limit, Stopwatch::default(), stop));
        let options = SearchOptions::impartial(game.position());
        let mut search = Search::new(
            game,
            options,
            Knowledge::of(game.rules(), Aids::All),
            &mut self.cache,
            meter,
        );
        search.swap_order(&mut self.order);
        let is_complete = self.ranking.search(self.depth + 1, &mut search);
        search.swap_order(&mut self.order);
        self.nodes += search.nodes();
        if is_complete {
            (self.depth, self.best) = (self.depth + 1, self.ranking.best().to_vec());
        }
        is_complete
    }

    /// Whether going deeper can show nothing more.
    pub fn is_finished(&self) -> bool {
        self.best.is_empty()
            || self.depth >= MAX_DEPTH
            || self.depth > 0 && self.ranking.is_settled(self.depth)
    }

    /// The greatest depth that is complete. At 0 the turns are ranked without looking ahead.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// How many positions it has visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// What it found at that depth, the best first; nothing if the board shows a finished game.
    pub fn variations(&self) -> Vec<Variation> {
        let mut tables = Tables::new(&self.game);
        let complete = |it: &Ranked| Variation::new(&self.game, it.value, &it.line, &mut tables);
        self.best.iter().map(complete).collect()
    }
}

/// As much of the end of `game` as the draw rules look at.
fn recent_past(game: &Game) -> Game {
    let start = game.positions().len() - game.repeatable().len();
    let mut recent = Game::from(game.positions()[start]);
    for &turn in &game.turns()[start..] {
        recent.play_past_draws(turn).expect("a game's turns are legal");
    }
    recent
}
