//! Turns drawn on the board.

use millstone_view::{BoardView, Trace, TraceKind};

use crate::{ink::faded, palette::MarkInks, pen::Pen, points::locate};

pub fn draw(pen: &mut Pen, trace: &Trace, board: &BoardView, inks: &MarkInks) {
    let [origin, capture] = [trace.origin, trace.capture].map(|point| locate(board, point?));
    for to in trace.arrivals.iter().filter_map(|&point| locate(board, point)) {
        match (trace.kind, origin) {
            // Fine lines, from an empty point to the edge of the stone that left it.
            (TraceKind::Latest, Some(from)) => {
                pen.broken_ring(from, 0.62, inks.latest, 0.1, 8);
                pen.arrow(from, to, (0.85, 1.1), inks.latest, 0.13);
            }
            (TraceKind::Latest, None) => pen.dot(to, 0.3, inks.latest),
            // Bold lines, from a stone to the middle of the point that waits for it.
            (TraceKind::Suggested, Some(from)) => {
                pen.arrow(from, to, (0.0, 0.0), inks.suggested, 0.28);
            }
            (TraceKind::Suggested, None) => pen.ring(to, 0.68, inks.suggested, 0.26),
            (TraceKind::Feared, Some(from)) => {
                pen.arrow(from, to, (0.3, 0.75), inks.danger, 0.2);
                pen.warning(to, 0.62, inks.danger);
            }
            (TraceKind::Feared, None) => pen.warning(to, 0.62, inks.danger),
            // It ties the sign to the one stone that it is meant for.
            (TraceKind::Barred, Some(from)) => pen.tie(from, to, (0.85, 0.45), inks.danger),
            (TraceKind::Barred, None) => {}
            // The ghost of the stone that is to come.
            (TraceKind::Queued, from) => {
                pen.dot(to, 0.85, faded(inks.choice, 0.5));
                from.into_iter()
                    .for_each(|from| pen.arrow(from, to, (0.6, 0.3), inks.choice, 0.16));
            }
        }
    }
    match (trace.kind, capture) {
        (TraceKind::Latest, Some(at)) => {
            pen.dot(at, 0.66, faded(inks.casing, 0.55));
            pen.cross(at, 0.32, inks.danger);
        }
        (TraceKind::Suggested, Some(at)) => pen.cross(at, 0.45, inks.suggested),
        (TraceKind::Queued | TraceKind::Feared | TraceKind::Barred, _) | (_, None) => {}
    }
}
