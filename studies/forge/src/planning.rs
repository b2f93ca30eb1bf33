use std::collections::HashSet;

use millstone_rules::Position;

/// How many distinct positions lie within White's `budget` turns and the replies between them,
/// `start` included. The draws by repetition and lack of progress are ignored.
pub fn planning_states(start: &Position, budget: u32) -> u64 {
    let mut seen = HashSet::from([start.key()]);
    let mut frontier = vec![*start];
    for _ in 1..2 * budget {
        let successors = frontier.iter().flat_map(|p| p.turns().into_iter().map(|t| p.after(t)));
        frontier = successors.filter(|position| seen.insert(position.key())).collect();
    }
    seen.len() as u64
}
