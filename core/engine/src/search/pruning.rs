//! How readily a search skips or shortens the turns that look unlikely.

use millstone_rules::Rules;

use crate::evaluation::Evaluator;

#[derive(Clone, Copy)]
pub(super) struct Pruning {
    /// How far an estimate is trusted not to swing for each turn of depth left, in points.
    pub swing: i32,
    /// How fast the number of turns that are tried grows with the depth, in quarters.
    breadth: i32,
    /// The reduction of any later turn, in sixteenths of a turn,
    least_reduction: i32,
    /// and how fast it grows with the depth and the turn's place.
    growth: i32,
}

const CAREFUL: Pruning = Pruning { swing: 15, breadth: 8, least_reduction: 8, growth: 16 };
const BOLD: Pruning = Pruning { swing: 10, breadth: 3, least_reduction: 16, growth: 22 };

impl Pruning {
    /// Dara's large network is right often enough to gain by boldness. That of Morris loses by it.
    pub fn of(rules: Rules, network: Evaluator) -> Pruning {
        match (rules, network) {
            (Rules::Dara, Evaluator::Large(_)) => BOLD,
            _ => CAREFUL,
        }
    }

    /// How many turns are worth trying at `depth`, off the main line.
    #[inline]
    pub fn most_turns(self, depth: i32) -> usize {
        (4 + self.breadth * depth * depth / 4) as usize
    }

    /// How much less depth the turn in place `index` gets: more when it is late and has done badly.
    #[inline]
    pub fn reduction(self, depth: i32, index: usize, priority: i32, open: bool) -> i32 {
        if depth < 2 {
            return 0;
        }
        // Twice the binary logarithm, rounded down.
        let log = |n: u32| (n * n).ilog2() as i32;
        let lateness = self.growth * log(depth as u32) * log(index as u32 + 1) / 16;
        let promise = (priority / 512).clamp(-16, 12) + 12 * i32::from(open);
        ((self.least_reduction + lateness - promise) / 16).clamp(0, depth - 1)
    }
}
