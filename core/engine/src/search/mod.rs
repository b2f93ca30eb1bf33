//! Iterative deepening over a principal-variation search.

mod cache;
mod estimates;
mod horizon;
mod meter;
mod node;
mod order;
mod path;
mod piecemeal;
mod pruning;
mod theory;
mod window;

use std::cmp::Reverse;

pub(crate) use cache::SearchCache;
pub(crate) use meter::Meter;
use millstone_rules::{Game, Position, Side, Turn};
use order::Candidate;
pub(crate) use order::Order;
pub(crate) use path::Path;
use pruning::Pruning;
pub(crate) use theory::bonus;
pub(crate) use window::Window;

use crate::{
    Analysis, Score, Theory,
    endgame::{self, gauge::Gauge},
    knowledge::{Aids, Knowledge},
    score::{DECIDED, WON, is_decided, is_followed_out, shifted},
};

/// No line is followed further than this.
const MAX_PLY: usize = 120;
pub(crate) const MAX_DEPTH: u32 = 100;
/// How many points worse than an even game a draw is to an engine that plays to win.
pub(crate) const CONTEMPT: i32 = 16;

/// A turn that the search may choose, with points added to its value to vary the play.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub turn: Turn,
    pub noise: i32,
}

/// What to search, how deep, and how to value a draw.
pub(crate) struct SearchOptions {
    /// The turns to choose from; at least one.
    pub choices: Vec<Choice>,
    pub max_depth: u32,
    /// How many points worse than an even game the side to move finds a draw.
    pub contempt: i32,
    pub aids: Aids,
}

impl SearchOptions {
    /// Every legal turn at full strength, with no fear of a draw.
    pub fn impartial(position: &Position) -> SearchOptions {
        let choices = position.turns().into_iter().map(|turn| Choice { turn, noise: 0 }).collect();
        SearchOptions { choices, max_depth: MAX_DEPTH, contempt: 0, aids: Aids::All }
    }
}

/// One search of one position.
pub(crate) struct Search<'a> {
    game: &'a Game,
    options: SearchOptions,
    knowledge: Knowledge<'a>,
    pruning: Pruning,
    cache: &'a mut SearchCache,
    meter: Meter<'a>,
    path: Path,
    order: Order,
    /// The turns of every node on the path, end to end.
    candidates: Vec<Candidate>,
    /// For each ply, the best line from the node there, last turn first.
    lines: Vec<Vec<Turn>>,
    root_side: Side,
    /// The result of the root, if the large tables cover it.
    root_theory: Option<Theory>,
    /// Set while only won positions are searched. It then gives the estimates.
    gauge: Option<&'static Gauge>,
}

impl<'a> Search<'a> {
    pub fn new(
        game: &'a Game,
        options: SearchOptions,
        knowledge: Knowledge<'a>,
        cache: &'a mut SearchCache,
        meter: Meter<'a>,
    ) -> Search<'a> {
        Search {
            game,
            options,
            knowledge,
            pruning: Pruning::of(game.rules(), knowledge.network),
            root_theory: knowledge
                .tables
                .and_then(|it| it.theory(game.position(), &mut cache.memo)),
            gauge: None,
            cache,
            meter,
            path: Path::new(game),
            order: Order::new(),
            candidates: Vec::with_capacity(512),
            lines: vec![Vec::new(); MAX_PLY + 2],
            root_side: game.position().mover(),
        }
    }

    /// Searches ever deeper until the budget is spent or nothing more can be learnt.
    pub fn run(mut self) -> Analysis {
        let turns: Vec<_> = self.options.choices.iter().map(|choice| choice.turn).collect();
        if self.options.aids != Aids::None
            && let Some(best) = endgame::most_testing(self.game, &turns)
        {
            return Analysis { best, score: Score(0), depth: 1, nodes: 1, line: vec![best] };
        }
        self.keep_best_in_theory();
        let mut analysis = self.first_impression();
        for depth in 1..=self.options.max_depth {
            self.deepen(depth, &mut analysis);
            if self.meter.is_spent() || is_followed_out(analysis.score.0, depth) {
                break;
            }
        }
        let score = Score(self.in_theory(analysis.best, analysis.score.0));
        Analysis { score, nodes: self.meter.nodes(), ..analysis }
    }

    /// Sorts the choices without looking ahead, so that even the smallest budget has an answer.
    fn first_impression(&mut self) -> Analysis {
        let (position, network) = (self.game.position(), self.knowledge.network);
        let value = |turn| match position.after(turn) {
            next if next.outcome().and_then(|outcome| outcome.winner()).is_some() => WON - 1,
            next => -network.evaluate(&next),
        };
        self.options.choices.sort_by_cached_key(|c| Reverse(shifted(value(c.turn), c.noise)));
        let best = self.options.choices[0].turn;
        Analysis { best, score: Score(value(best)), depth: 0, nodes: 0, line: vec![best] }
    }

    /// Searches to `depth`, and moves the best choice to the front and into `analysis`. An
    /// unfinished pass counts for as much as it has shown.
    fn deepen(&mut self, depth: u32, analysis: &mut Analysis) {
        let (mut best, mut found) = (-WON, None);
        for index in 0..self.options.choices.len() {
            let Choice { turn, noise } = self.options.choices[index];
            let next = self.game.position().after(turn);
            let window = Window { alpha: shifted(best, -noise), beta: WON };
            let below = depth as i32 - 1;
            let value = if index == 0 {
                self.value_near_guess(analysis.score.0, &next, turn, below)
            } else {
                let reduction = i32::from(index >= 3 && depth >= 5);
                self.value_of_later_turn(&next, turn, below, reduction, window)
            };
            if self.meter.is_spent() {
                if best <= -DECIDED {
                    // The turns so far lose, which proves nothing while this one may not.
                    if found.is_some() && !is_decided(analysis.score.0) {
                        (analysis.best, analysis.line) = (turn, vec![turn]);
                    }
                    return;
                }
                break;
            }
            if value > window.alpha {
                best = shifted(value, noise);
                self.options.choices[..=index].rotate_right(1);
                let line = [turn].into_iter().chain(self.replies()).collect();
                found = Some(Analysis { best: turn, score: Score(value), depth, nodes: 0, line });
            }
        }
        // A win once proved stands, even if the cache has since lost the way to it.
        let proved = if analysis.score.0 >= DECIDED { analysis.score } else { Score(-WON) };
        if let Some(found) = found.filter(|found| found.score >= proved) {
            *analysis = found;
        }
    }

    /// The exact value of `turn`, sought first in a narrow window around `guess`.
    fn value_near_guess(&mut self, mut guess: i32, next: &Position, turn: Turn, depth: i32) -> i32 {
        let mut margin = if depth < 4 { 2 * WON } else { 12 };
        loop {
            let window =
                Window { alpha: (guess - margin).max(-WON), beta: (guess + margin).min(WON) };
            guess = -self.node(next, turn, depth, window.flipped());
            if self.meter.is_spent() || window.alpha < guess && guess < window.beta {
                return guess;
            }
            margin *= 3;
        }
    }
}
