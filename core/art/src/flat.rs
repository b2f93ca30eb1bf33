//! A board of flat colour, with nothing on it that does not mean something.

use millstone_view::{BoardView, Layer};

use crate::{
    figures::{area, disc, layer, lines, polyline, rectangle},
    ink::flat,
    palette::Materials,
    points::{centre, courses, spacing},
    spot::spot,
};

pub fn draw(board: &BoardView) -> Vec<Layer> {
    let (Materials { surface, lettering, .. }, radius) =
        (Materials::of(board.style), board.stone_radius);
    let face = rectangle(spot(0.003, 0.003), spot(0.997, board.height + 0.01), 0.025);
    let mut figures =
        vec![area(face.clone(), flat(surface.light)), lines([face], flat(surface.edge), 0.006)];
    let centres = board.points.iter().map(centre);
    if board.style.has_lines() {
        figures.push(lines(courses(board).map(polyline), flat(*lettering), 0.18 * radius));
        figures.extend(centres.map(|at| disc(at, 0.3 * radius, *lettering)));
    } else {
        // A full grid would run into the legends.
        let half = spot(0.43, 0.43) * spacing(board);
        let squares = centres.map(|at| rectangle(at - half, at + half, 0.3 * radius));
        figures.push(lines(squares, flat(*lettering), 0.07 * radius));
    }
    vec![layer(figures)]
}
