//! Where things lie on each board, in fractions of its width.

use millstone_rules::{MorrisBoard, Point, Position, Rules, Side};
use millstone_view::{
    BoardLine, BoardStyle, BoardView, Legend, Miniature, PointMark, PointView, Spot,
};

use super::index;
use crate::services::text::{Message, Voice, say};

/// Distances in the units of [`millstone_rules::Board::coordinates`].
struct Measures {
    /// From the middle to the outermost points, across and down.
    reach: (f32, f32),
    /// From the outermost points to the edge.
    margin: f32,
    stone_radius: f32,
}

impl Measures {
    fn of(rules: Rules) -> Measures {
        match rules.morris_board() {
            None => Measures { reach: (5.0, 4.0), margin: 1.5, stone_radius: 0.72 },
            Some(MorrisBoard::Diagonal28) => {
                Measures { reach: (7.0, 7.0), margin: 1.65, stone_radius: 0.8 }
            }
            Some(MorrisBoard::Standard | MorrisBoard::Diagonal) => {
                Measures { reach: (6.0, 6.0), margin: 1.55, stone_radius: 0.76 }
            }
        }
    }

    fn width(&self) -> f32 {
        2.0 * (self.reach.0 + self.margin)
    }

    fn place(&self, x: f32, y: f32) -> (f32, f32) {
        let from_edge = |offset, reach| (offset + reach + self.margin) / self.width();
        (from_edge(x, self.reach.0), from_edge(y, self.reach.1))
    }
}

pub const fn board_style(rules: Rules) -> BoardStyle {
    match rules.morris_board() {
        None => BoardStyle::Hollows,
        Some(_) => BoardStyle::Inlay,
    }
}

/// A picture of the board, with nothing on it.
pub fn empty_board(voice: Voice) -> BoardView {
    let (board, measures) = (voice.rules.board(), Measures::of(voice.rules));
    let point_view = |point| {
        let (name, (x, y)) = (board.name(point), board.coordinates(point));
        let (x, y) = measures.place(x.into(), y.into());
        let (name, label) = (name.to_owned(), name.to_owned());
        PointView { name, x, y, label, mark: PointMark::Plain, spotlit: false }
    };
    let links = board.links().map(|(from, to)| BoardLine { from: index(from), to: index(to) });
    let style = board_style(voice.rules);
    BoardView {
        style,
        label: say!(voice, Message::BoardLabel, title = voice.game_name()),
        height: 2.0 * (measures.reach.1 + measures.margin) / measures.width(),
        stone_radius: measures.stone_radius / measures.width(),
        points: board.points().iter().map(point_view).collect(),
        lines: if style.has_lines() { links.collect() } else { Vec::new() },
        legends: Vec::new(),
        stones: Vec::new(),
        traces: Vec::new(),
        cursor: None,
        carried: None,
        interactive: false,
        readable: false,
        highlights: Vec::new(),
    }
}

/// A picture of a position, small enough for a list.
pub fn miniature(position: &Position) -> Miniature {
    let (board, style) = (position.board(), board_style(position.rules()));
    let measures = Measures::of(position.rules());
    let spot = |point: Point| {
        let (x, y) = board.coordinates(point);
        let from_middle = |offset: i8| 0.5 + f32::from(offset) / measures.width();
        Spot { x: from_middle(x), y: from_middle(y) }
    };
    let marks = if style.has_lines() {
        board.links().flat_map(|(from, to)| [from, to]).map(spot).collect()
    } else {
        position.empty().iter().map(spot).collect()
    };
    let [white, black] = Side::BOTH.map(|side| position.stones(side).iter().map(spot).collect());
    Miniature { style, marks, white, black }
}

/// The file letters below the board, and the rank numbers to its left.
pub fn legends(rules: Rules) -> Vec<Legend> {
    let (board, measures) = (rules.board(), Measures::of(rules));
    let outset = measures.margin - 0.38;
    let mut legends: Vec<Legend> = Vec::new();
    for point in board.points() {
        let (file, rank) = board.name(point).split_at(1);
        let (x, y) = board.coordinates(point);
        let below = measures.place(x.into(), measures.reach.1 + outset);
        let beside = measures.place(-measures.reach.0 - outset, y.into());
        // The corners of the centre square are named by the compass instead.
        let is_on_grid = rank.parse::<u8>().is_ok();
        for (text, (x, y)) in [(file, below), (rank, beside)] {
            if is_on_grid && legends.iter().all(|legend| legend.text != text) {
                legends.push(Legend { text: text.to_owned(), x, y });
            }
        }
    }
    legends
}
