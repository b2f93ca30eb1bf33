use millstone_rules::{Game, Point, Turn};

/// A number for each stone that stays with it as it moves, so that shells can animate it.
/// It follows from the turns alone, and so survives undo and resume.
pub struct StoneIds {
    by_point: [i32; Point::LIMIT],
    next: i32,
}

impl StoneIds {
    /// The ids after the first `turns` turns of `game`.
    pub fn after(game: &Game, turns: usize) -> StoneIds {
        let by_point = std::array::from_fn(|index| index as i32);
        let mut ids = StoneIds { by_point, next: Point::LIMIT as i32 };
        game.turns()[..turns].iter().for_each(|&turn| ids.follow(turn));
        ids
    }

    pub fn follow(&mut self, turn: Turn) {
        match turn {
            Turn::Move { from, to, .. } => self.by_point[to.index()] = self.of(from),
            Turn::Place { to, .. } => {
                self.by_point[to.index()] = self.next;
                self.next += 1;
            }
            // A pair lands on points not used before, whose own numbers are still free.
            Turn::Pair(..) | Turn::Pass => {}
        }
    }

    pub fn of(&self, point: Point) -> i32 {
        self.by_point[point.index()]
    }
}
