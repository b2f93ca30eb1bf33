use millstone_rules::{Board, Point};
use millstone_view::Keystroke;

/// The keyboard's place on the board. It is remembered while it is hidden.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    at: Option<Point>,
    visible: bool,
}

impl Cursor {
    pub fn shown(self) -> Option<Point> {
        self.at.filter(|_| self.visible)
    }

    pub fn hide(&mut self) {
        self.visible = false;
    }

    pub fn focus(&mut self, board: &Board, focused: bool) {
        self.at = self.at.or(board.points().first());
        self.visible = focused;
    }

    /// An arrow shows a hidden cursor, and moves a shown one.
    pub fn step(&mut self, board: &Board, stroke: &Keystroke) {
        let direction = match stroke {
            Keystroke::Left => (-1, 0),
            Keystroke::Right => (1, 0),
            Keystroke::Up => (0, -1),
            Keystroke::Down => (0, 1),
            _ => return,
        };
        if let Some(from) = self.shown() {
            self.at = Some(next_point(board, from, direction).unwrap_or(from));
        }
        self.focus(board, true);
    }
}

/// The next point in a direction: along a drawn line if one runs that way, else the nearest one
/// that lies more ahead than aside.
fn next_point(board: &Board, from: Point, (dx, dy): (i8, i8)) -> Option<Point> {
    let (x, y) = board.coordinates(from);
    let rank = |to: Point| {
        let (across, down) = (board.coordinates(to).0 - x, board.coordinates(to).1 - y);
        let (ahead, aside) = (across * dx + down * dy, (across * dy + down * dx).abs());
        let along_line = aside == 0 && board.neighbours(from).contains(to);
        (ahead > 0 && aside <= ahead).then_some((!along_line, ahead + 2 * aside, to))
    };
    board.points().iter().filter_map(rank).min().map(|(.., to)| to)
}

#[cfg(test)]
mod tests {
    use millstone_rules::{Points, Rules};

    use super::*;

    #[test]
    fn arrows_lead_from_every_point_to_every_other() {
        for rules in ["dara", "morris", "morris,diagonal", "morris,diagonal28"] {
            let board = rules.parse::<Rules>().unwrap().board();
            for start in board.points() {
                let mut reached = Points::from(start);
                for _ in board.points() {
                    for direction in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                        reached |= reached
                            .iter()
                            .map(|p| next_point(board, p, direction))
                            .collect::<Points>();
                    }
                }
                assert_eq!(reached, board.points());
            }
        }
    }
}
