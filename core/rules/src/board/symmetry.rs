use super::Board;
use crate::{Point, Points, Turn};

/// A way to map a board onto itself that keeps every link and line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symmetry([Point; Point::LIMIT]);

impl Symmetry {
    /// Where `point` goes.
    #[inline]
    pub fn point(&self, point: Point) -> Point {
        self.0[point.index()]
    }

    /// Where `points` go.
    pub fn points(&self, points: Points) -> Points {
        points.iter().map(|point| self.point(point)).collect()
    }

    /// The image of `turn`.
    pub fn turn(&self, turn: Turn) -> Turn {
        let capture = turn.capture().map(|point| self.point(point));
        match turn {
            Turn::Place { to, .. } => Turn::Place { to: self.point(to), capture },
            Turn::Pair(first, second) => Turn::pair(self.point(first), self.point(second)),
            Turn::Move { from, to, .. } => {
                Turn::Move { from: self.point(from), to: self.point(to), capture }
            }
            Turn::Pass => Turn::Pass,
        }
    }
}

/// Tries every mirror and quarter turn, with and without turning the board inside out.
pub(super) fn all_of(board: &Board) -> Vec<Symmetry> {
    let image = |choice: u8, (mut x, mut y): (i8, i8)| {
        if choice & 1 != 0 {
            x = -x;
        }
        if choice & 2 != 0 {
            y = -y;
        }
        if choice & 4 != 0 {
            (x, y) = (y, x);
        }
        if choice & 8 != 0 {
            // The Morris squares lie at 2, 4 and 6, so this swaps the inner and the outer.
            (x, y) = (8 * x.signum() - x, 8 * y.signum() - y);
        }
        (x, y)
    };
    (0..16)
        .filter_map(|choice| onto_points(board, |coordinates| image(choice, coordinates)))
        .filter(|symmetry| keeps_shape(board, symmetry))
        .collect()
}

fn onto_points(board: &Board, image: impl Fn((i8, i8)) -> (i8, i8)) -> Option<Symmetry> {
    let mut images = std::array::from_fn(Point::new);
    for point in board.points() {
        let target = image(board.coordinates(point));
        images[point.index()] = board.points().iter().find(|&p| board.coordinates(p) == target)?;
    }
    Some(Symmetry(images))
}

fn keeps_shape(board: &Board, symmetry: &Symmetry) -> bool {
    let keeps_links =
        |p| symmetry.points(board.neighbours(p)) == board.neighbours(symmetry.point(p));
    board.points().iter().all(keeps_links)
        && board.lines().iter().all(|&line| board.lines().contains(&symmetry.points(line)))
}
