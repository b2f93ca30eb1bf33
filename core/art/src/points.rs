//! Where a board's points are, and which of them a touch lands on.

use millstone_view::{BoardView, PointView, Spot};

use crate::spot::{distance, spot};

/// The point nearest to a touch, or none off the board.
pub fn point_at(board: &BoardView, touch: Spot) -> Option<i32> {
    if !(0.0..=1.0).contains(&touch.x) || !(0.0..=board.height).contains(&touch.y) {
        return None;
    }
    let distances = board.points.iter().map(|point| distance(centre(point), touch));
    distances.zip(0..).min_by(|(one, _), (other, _)| one.total_cmp(other)).map(|(_, index)| index)
}

pub const fn centre(point: &PointView) -> Spot {
    spot(point.x, point.y)
}

/// The centre of the point with this index, if there is one.
pub fn locate(board: &BoardView, index: i32) -> Option<Spot> {
    board.points.get(usize::try_from(index).ok()?).map(centre)
}

/// The two ends of each line.
pub fn courses(board: &BoardView) -> impl Iterator<Item = [Spot; 2]> {
    board.lines.iter().filter_map(|line| Some([locate(board, line.from)?, locate(board, line.to)?]))
}

/// The distance between the closest points.
pub fn spacing(board: &BoardView) -> f32 {
    let gaps = board.points.iter().enumerate().flat_map(|(index, one)| {
        board.points[..index].iter().map(|other| distance(centre(one), centre(other)))
    });
    gaps.fold(1.0, f32::min)
}
