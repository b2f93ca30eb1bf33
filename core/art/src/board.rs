//! The part of a board that changes in play.

use millstone_view::{
    Appearance, BoardArt, BoardView, Motif, StoneArt, StoneMark, StoneView, TraceKind,
};

use crate::{ground, marks, palette::Palette, points, stone, wood};

/// The marks and the places of the stones, and the key of the ground beneath them.
pub fn draw_board(board: &BoardView, appearance: Appearance) -> BoardArt {
    let inks = Palette::of(appearance).marks_on(board.style);
    BoardArt {
        ground_key: ground::key(board, appearance),
        aspect: 1.0 / (board.height + wood::THICKNESS),
        spacing: points::spacing(board),
        stone_size: 2.0 * stone::REACH * board.stone_radius,
        below: marks::below(board, inks),
        stones: board.stones.iter().filter_map(|stone| place(stone, board)).collect(),
        above: marks::above(board, inks),
    }
}

fn place(&StoneView { id, side, point, mark }: &StoneView, board: &BoardView) -> Option<StoneArt> {
    Some(StoneArt {
        id,
        motif: Motif::Stone { style: board.style, side, id },
        centre: points::locate(board, point)?,
        lift: match mark {
            StoneMark::Resting | StoneMark::Target | StoneMark::Doomed => 0.0,
            StoneMark::Movable if has_a_focus(board) => 0.0,
            StoneMark::Movable => 0.35,
            StoneMark::Selected => 1.0,
        },
        carried: board.carried == Some(id),
    })
}

/// Whether one turn or stone has the eye, so that a glow on all the others would only distract.
fn has_a_focus(board: &BoardView) -> bool {
    board.stones.iter().any(|stone| stone.mark == StoneMark::Selected)
        || board.traces.iter().any(|trace| trace.kind == TraceKind::Suggested)
}
