use millstone_art::follow_pointer;
use millstone_view::*;

pub const LIGHT: Appearance = Appearance { dark: false };

/// Two rows of three points, a quarter of its width apart.
pub fn board() -> BoardView {
    let point = |index: u8| PointView {
        name: String::new(),
        x: f32::from(index % 3 + 1) / 4.0,
        y: f32::from(index / 3 + 1) / 4.0,
        label: String::new(),
        mark: PointMark::Plain,
        spotlit: false,
    };
    BoardView {
        style: BoardStyle::Inlay,
        label: String::new(),
        height: 0.75,
        stone_radius: 0.08,
        points: (0..6).map(point).collect(),
        lines: vec![BoardLine { from: 0, to: 1 }],
        legends: vec![Legend { text: "a".into(), x: 0.25, y: 0.7 }],
        stones: Vec::new(),
        traces: Vec::new(),
        cursor: None,
        carried: None,
        interactive: true,
        readable: true,
        highlights: Vec::new(),
    }
}

pub fn board_with(change: impl FnOnce(&mut BoardView)) -> BoardView {
    let mut board = board();
    change(&mut board);
    board
}

/// The point that a finger presses as it comes down here.
pub fn point_at(board: &BoardView, x: f32, y: f32) -> Option<i32> {
    let down = PointerStep::Down { spot: Spot { x, y } };
    follow_pointer(board, PointerTrack::default(), down).pressing
}

pub const fn stone(point: i32, mark: StoneMark) -> StoneView {
    StoneView { id: 7, side: Side::Black, point, mark }
}

/// A drawing with its colours taken away.
pub fn contours(drawing: &Drawing) -> Vec<Contour> {
    let of = |figure: &Figure| match figure {
        Figure::Area { contour, .. } => vec![contour.clone()],
        Figure::Lines { contours, .. } => contours.clone(),
        Figure::Letters { .. } => Vec::new(),
    };
    drawing.layers.iter().flat_map(|layer| &layer.figures).flat_map(of).collect()
}
