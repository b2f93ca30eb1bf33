//! The pictures of Help's legend. Each is a real board of three points, so it cannot go out of date.

use millstone_view::{
    BoardLook, BoardView, Drawing, Highlight, HighlightKind, MarkSample, PointMark, PointView,
    SampledMark, Side, StoneMark, StoneView, Trace, TraceKind,
};

use crate::{
    figures::{area, disc, drawing, haze, rectangle},
    ink::flat,
    marks,
    palette::{Materials, Palette},
    points::centre,
    spot::{ORIGIN, spot},
};

const HEIGHT: f32 = 0.4;
const STONE_RADIUS: f32 = 0.115;

pub fn draw(sample: MarkSample, palette: &Palette) -> Drawing {
    let (board, materials) = (board(sample), Materials::of(sample.style));
    let (surface, inks) = (&materials.surface, palette.marks_on(sample.style));
    let ground = if sample.style.look() == BoardLook::Sand { surface.grain } else { surface.dark };
    let mut figures = vec![area(rectangle(ORIGIN, spot(1.0, HEIGHT), 0.07), flat(ground))];
    let flattened = |drawing: Drawing| drawing.layers.into_iter().flat_map(|layer| layer.figures);
    figures.extend(flattened(marks::below(&board, inks)));
    for stone in &board.stones {
        let at = centre(&board.points[stone.point as usize]);
        if stone.mark == StoneMark::Movable {
            figures.push(haze(at, 1.5 * STONE_RADIUS, inks.choice, 0.72));
        }
        figures.push(disc(at, STONE_RADIUS, materials.stone(stone.side).body));
    }
    figures.extend(flattened(marks::above(&board, inks)));
    drawing(1.0, figures)
}

fn board(MarkSample { style, mark }: MarkSample) -> BoardView {
    let point = |x| PointView {
        name: String::new(),
        x,
        y: HEIGHT / 2.0,
        label: String::new(),
        mark: PointMark::Plain,
        spotlit: false,
    };
    let mut points = [0.19, 0.5, 0.81].map(point);
    let (mut traces, mut highlights) = (Vec::new(), Vec::new());
    let mut trace =
        |kind, capture| traces.push(Trace { kind, origin: Some(0), arrivals: vec![1], capture });
    let mut line = |kind| highlights.push(Highlight { kind, points: vec![0, 1, 2] });
    let (side, stones, stone_mark): (_, &[i32], _) = match mark {
        SampledMark::Movable => (Side::White, &[1], StoneMark::Movable),
        SampledMark::Selected => {
            [points[0].mark, points[2].mark] = [PointMark::Destination; 2];
            (Side::White, &[1], StoneMark::Selected)
        }
        SampledMark::Latest => {
            trace(TraceKind::Latest, Some(2));
            (Side::Black, &[1], StoneMark::Resting)
        }
        SampledMark::Capturing => {
            line(HighlightKind::Capturing);
            (Side::White, &[0, 1, 2], StoneMark::Resting)
        }
        SampledMark::Target => (Side::Black, &[1], StoneMark::Target),
        SampledMark::Banned => {
            points[1].mark = PointMark::Barred;
            trace(TraceKind::Barred, None);
            (Side::White, &[0], StoneMark::Resting)
        }
        SampledMark::Suggested => {
            trace(TraceKind::Suggested, None);
            (Side::White, &[0], StoneMark::Resting)
        }
        SampledMark::Spotlit => {
            points[1].spotlit = true;
            (Side::White, &[], StoneMark::Resting)
        }
        SampledMark::OwnLine => {
            line(HighlightKind::OwnLine);
            (Side::White, &[0, 1], StoneMark::Resting)
        }
        SampledMark::Threat => {
            line(HighlightKind::Threat);
            highlights.push(Highlight { kind: HighlightKind::Threat, points: vec![2] });
            (Side::Black, &[0, 1], StoneMark::Resting)
        }
        SampledMark::Queued => {
            trace(TraceKind::Queued, None);
            (Side::White, &[0], StoneMark::Resting)
        }
    };
    let stone = |&point| StoneView { id: point, side, point, mark: stone_mark };
    BoardView {
        style,
        label: String::new(),
        height: HEIGHT,
        stone_radius: STONE_RADIUS,
        points: points.into(),
        lines: Vec::new(),
        legends: Vec::new(),
        stones: stones.iter().map(stone).collect(),
        traces,
        cursor: None,
        carried: None,
        interactive: false,
        readable: false,
        highlights,
    }
}
