//! Any board as characters: each distinct x is a column of points, and each distinct y a row.

mod marks;

use anstyle::Style;
use millstone_view::{BoardView, PointView};

use self::marks::{ENGRAVED, WOOD};
pub use self::marks::{sample, stone};
use super::look::{Lines, Look, QUIET};

/// Characters between the board's edge and the middle of its outermost points.
const RIM: usize = 3;

type Cell = (char, Style);

/// The places that points take along one axis.
struct Axis {
    places: Vec<f32>,
    start: usize,
    step: usize,
}

impl Axis {
    fn new(places: impl Iterator<Item = f32>, start: usize, step: usize) -> Axis {
        let mut places: Vec<_> = places.collect();
        places.sort_by(f32::total_cmp);
        places.dedup();
        Axis { places, start, step }
    }

    /// The character at which `place` is drawn, if points lie there.
    fn find(&self, place: f32) -> Option<usize> {
        let index = self.places.iter().position(|known| (known - place).abs() < 1e-3)?;
        Some(self.start + index * self.step)
    }

    fn length(&self) -> usize {
        2 * self.start + self.places.len().saturating_sub(1) * self.step + 1
    }
}

pub fn draw(board: &BoardView, look: Look) -> Lines {
    let (step, rim) = if board.style.has_lines() { (4, 0) } else { (5, 1) };
    let across = Axis::new(board.points.iter().map(|point| point.x), RIM, step);
    let down = Axis::new(board.points.iter().map(|point| point.y), rim, 2);
    let place = |at: &PointView| (across.find(at.x).unwrap_or(RIM), down.find(at.y).unwrap_or(0));

    let mut cells = vec![vec![(' ', WOOD); across.length()]; down.length()];
    for line in &board.lines {
        let [from, to] = [line.from, line.to].map(|end| place(&board.points[end as usize]));
        engrave(&mut cells, from, to);
    }
    for (point, index) in board.points.iter().zip(0..) {
        let (x, y) = place(point);
        for (cell, mark) in cells[y][x - 1..=x + 1].iter_mut().zip(marks::at(board, index, look)) {
            *cell = mark.unwrap_or(*cell);
        }
    }
    let mut lines: Lines = cells.iter().map(|row| painted(row, look)).collect();
    if !board.legends.is_empty() {
        let mut ranks = vec![""; lines.len()];
        let mut files = vec![" "; across.length()];
        for legend in &board.legends {
            match (across.find(legend.x), down.find(legend.y)) {
                (Some(x), _) => files[x] = &legend.text,
                (None, Some(y)) => ranks[y] = &legend.text,
                (None, None) => {}
            }
        }
        for (line, rank) in lines.iter_mut().zip(ranks) {
            line.insert_str(0, &look.paint(QUIET, &format!("{rank:2}")));
        }
        lines.push(look.paint(QUIET, &format!("  {}", files.concat())));
    }
    lines
}

fn engrave(cells: &mut [Vec<Cell>], from: (usize, usize), to: (usize, usize)) {
    let (left, right) = (from.min(to), from.max(to));
    let (width, height) = (right.0 - left.0, right.1.abs_diff(left.1));
    if height == 0 {
        cells[left.1][left.0..right.0].fill(('─', ENGRAVED));
    }
    for step in 1..height {
        let (stroke, y) = match right.1 > left.1 {
            true => (if width == 0 { '│' } else { '╲' }, left.1 + step),
            false => ('╱', left.1 - step),
        };
        cells[y][left.0 + width * step / height] = (stroke, ENGRAVED);
    }
}

fn painted(row: &[Cell], look: Look) -> String {
    let paint = |run: &[Cell]| look.paint(run[0].1, &run.iter().map(|it| it.0).collect::<String>());
    row.chunk_by(|one, next| one.1 == next.1).map(paint).collect()
}
