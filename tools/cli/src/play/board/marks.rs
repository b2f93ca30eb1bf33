//! What is drawn on and around one point. Every mark has a shape, so that none needs colour.

use anstyle::{Ansi256Color, Color, Style};
use millstone_view::{
    BoardView, HighlightKind, PointMark, SampledMark, Side, StoneMark, Trace, TraceKind,
};

use super::Cell;
use crate::play::look::Look;

pub const WOOD: Style = Style::new().bg_color(Some(shade(137)));
pub const ENGRAVED: Style = ink(94);
const IVORY: Style = ink(231);
const EBONY: Style = ink(16);
const GOLD: Style = ink(227).bold();
const RED: Style = ink(124).bold();
const BLUE: Style = ink(19).bold();
const GREEN: Style = ink(22).bold();

const fn shade(code: u8) -> Color {
    Color::Ansi256(Ansi256Color(code))
}

const fn ink(code: u8) -> Style {
    WOOD.fg_color(Some(shade(code)))
}

/// One stone on a patch of the board, for use in text.
pub fn stone(side: Side, look: Look) -> String {
    let (shape, style) = stone_cell(side, look);
    look.paint(style, &if look.colour { format!(" {shape} ") } else { shape.to_string() })
}

/// The characters left of, on and right of a point; `None` leaves the board's lines.
pub fn at(board: &BoardView, index: i32, look: Look) -> [Option<Cell>; 3] {
    let point = &board.points[index as usize];
    let stone = board.stones.iter().find(|stone| stone.point == index);
    let traced = |kind, part: fn(&Trace) -> &[i32]| {
        board.traces.iter().any(|trace| trace.kind == kind && part(trace).contains(&index))
    };
    let origin = |kind| traced(kind, |trace| trace.origin.as_slice());
    let arrival = |kind| traced(kind, |trace| &trace.arrivals);
    let capture = |kind| traced(kind, |trace| trace.capture.as_slice());

    let middle = match (stone, point.mark) {
        (Some(stone), _) => stone_cell(stone.side, look),
        (None, PointMark::Destination | PointMark::Landing) => ('+', GOLD),
        (None, PointMark::Preview) => ('+', ENGRAVED),
        (None, PointMark::Banned) => ('#', RED),
        (None, PointMark::Barred) => ('#', ENGRAVED),
        (None, PointMark::Plain) if capture(TraceKind::Latest) => ('×', RED),
        (None, PointMark::Plain) if origin(TraceKind::Latest) => ('◌', BLUE),
        (None, PointMark::Plain) => ('·', ink(52)),
    };
    let (urgent, faint) = match stone.map(|stone| stone.mark) {
        Some(StoneMark::Selected) => (Some(('[', ']', GOLD)), None),
        Some(StoneMark::Target | StoneMark::Doomed) => (Some(('>', '<', RED)), None),
        Some(StoneMark::Movable) => (None, Some(('‹', '›', GOLD))),
        Some(StoneMark::Resting) | None => (None, None),
    };
    let suggested = origin(TraceKind::Suggested) || arrival(TraceKind::Suggested);
    let queued = origin(TraceKind::Queued) || arrival(TraceKind::Queued);
    let lit =
        |kind| board.highlights.iter().any(|it| it.kind == kind && it.points.contains(&index));
    let feared = origin(TraceKind::Feared) || arrival(TraceKind::Feared);
    let frames = [
        (board.cursor == Some(index)).then_some(('|', '|', BLUE)),
        capture(TraceKind::Suggested).then_some(('×', '×', GREEN)),
        urgent,
        suggested.then_some(('{', '}', GREEN)),
        queued.then_some(('~', '~', GOLD)),
        (feared || lit(HighlightKind::Threat)).then_some(('!', '!', RED)),
        arrival(TraceKind::Latest).then_some(('(', ')', BLUE)),
        lit(HighlightKind::Capturing).then_some(('=', '=', GOLD)),
        lit(HighlightKind::OwnLine).then_some(('^', '^', IVORY)),
        point.spotlit.then_some(('*', '*', GREEN)),
        faint,
    ];
    let frame = frames.into_iter().flatten().next();
    [frame.map(|it| (it.0, it.2)), Some(middle), frame.map(|it| (it.1, it.2))]
}

fn stone_cell(side: Side, look: Look) -> Cell {
    let (letter, style) = match side {
        Side::White => ('W', IVORY),
        Side::Black => ('B', EBONY),
    };
    (if look.colour { '●' } else { letter }, style)
}

/// How a mark of Help's legend looks here.
pub const fn sample(mark: SampledMark) -> &'static str {
    match mark {
        SampledMark::Movable => "‹●›",
        SampledMark::Selected => "[●] +",
        SampledMark::Latest => "◌ (●) ×",
        SampledMark::Capturing => "=●=",
        SampledMark::Target => ">●<",
        SampledMark::Banned => "#",
        SampledMark::Suggested => "{·}",
        SampledMark::Spotlit => "*·*",
        SampledMark::OwnLine => "^●^",
        SampledMark::Threat => "!●!",
        SampledMark::Queued => "~·~",
    }
}
