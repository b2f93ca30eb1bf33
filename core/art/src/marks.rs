//! What each mark looks like. No two differ by colour alone.

use millstone_view::{
    BoardView, Drawing, Highlight, HighlightKind, PointMark, Spot, StoneMark, TraceKind,
};

use crate::{
    ink::faded,
    palette::MarkInks,
    pen::Pen,
    points::{centre, locate},
    traces,
};

/// What lies on the ground, beneath the stones.
pub fn below(board: &BoardView, inks: &MarkInks) -> Drawing {
    let mut pen = Pen::new(board.stone_radius, inks);
    for (kind, from, to) in highlights(board) {
        match kind {
            HighlightKind::Capturing => pen.wash(from, to, 1.25, faded(inks.choice, 0.55)),
            HighlightKind::Threat if from == to => {}
            HighlightKind::Threat => {
                pen.wash(from, to, 1.22, faded(inks.danger, 0.3));
                pen.dotted_capsule(from, to, 1.22, inks.danger);
            }
            HighlightKind::OwnLine => {
                pen.wash(from, to, 1.22, faded(inks.attention, 0.2));
                pen.capsule(from, to, 1.22, inks.attention);
            }
        }
    }
    for (point, index) in board.points.iter().zip(0..) {
        if point.spotlit && !is_pointed_out(board, index) {
            pen.corners(centre(point), 1.12, inks.attention);
        }
        // The carried stone is over this point, and must stay in sight.
        if point.mark == PointMark::Landing {
            pen.dot(centre(point), 1.3, faded(inks.choice, 0.6));
        }
    }
    pen.finish()
}

/// What lies over the stones.
pub fn above(board: &BoardView, inks: &MarkInks) -> Drawing {
    let mut pen = Pen::new(board.stone_radius, inks);
    for (kind, from, to) in highlights(board) {
        match kind {
            HighlightKind::Capturing => pen.bar(from, to, inks.choice),
            HighlightKind::Threat if from == to => pen.warning(from, 0.62, inks.danger),
            HighlightKind::Threat | HighlightKind::OwnLine => {}
        }
    }
    for trace in &board.traces {
        traces::draw(&mut pen, trace, board, inks);
    }
    for point in &board.points {
        let at = centre(point);
        match point.mark {
            PointMark::Plain | PointMark::Landing => {}
            PointMark::Destination => pen.dot(at, 0.4, inks.choice),
            PointMark::Preview => pen.dot(at, 0.24, faded(inks.choice, 0.85)),
            PointMark::Banned => pen.no_entry(at, 0.58, inks.danger),
            PointMark::Barred => pen.no_entry(at, 0.38, inks.danger),
        }
    }
    for stone in &board.stones {
        let Some(at) = locate(board, stone.point) else { continue };
        match stone.mark {
            StoneMark::Resting | StoneMark::Movable => {}
            StoneMark::Selected => pen.lifted_ring(at, inks.choice),
            StoneMark::Target => pen.sights(at, 1.08, inks.danger),
            StoneMark::Doomed => pen.cross(at, 0.62, inks.danger),
        }
    }
    if let Some(at) = board.cursor.and_then(|cursor| locate(board, cursor)) {
        pen.frame(at, 1.28, inks.attention);
    }
    pen.finish()
}

/// Whether a line or a hint already draws the eye to `point`.
fn is_pointed_out(board: &BoardView, point: i32) -> bool {
    let hints = board.traces.iter().filter(|trace| trace.kind == TraceKind::Suggested);
    let lines = board.highlights.iter().map(|line| &line.points);
    lines.chain(hints.map(|hint| &hint.arrivals)).any(|points| points.contains(&point))
}

/// Each with its two ends.
fn highlights(board: &BoardView) -> impl Iterator<Item = (HighlightKind, Spot, Spot)> {
    board.highlights.iter().filter_map(|Highlight { kind, points }| {
        Some((*kind, locate(board, *points.first()?)?, locate(board, *points.last()?)?))
    })
}
