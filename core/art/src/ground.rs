//! The part of a board that no turn changes: its surface, its hollows or lines, and its legends.

use std::hash::{DefaultHasher, Hash, Hasher};

use millstone_view::{Appearance, BoardLook, BoardView, Drawing, Figure};

use crate::{
    figures::layer,
    flat,
    palette::{Materials, Palette},
    sand,
    spot::{ORIGIN, spot},
    wood::{self, SHADOW_REACH},
};

/// The bare board. It has a thousand strokes, so keep it until its key changes.
pub fn draw_ground(board: &BoardView, appearance: Appearance) -> Drawing {
    let mut layers = match board.style.look() {
        BoardLook::Wood => wood::draw(board, &Palette::of(appearance).light),
        BoardLook::Sand => sand::draw(board),
        BoardLook::Flat => flat::draw(board),
    };
    layers.push(layer(legends(board, Materials::of(board.style))));
    Drawing { corner: ORIGIN, width: 1.0, bleed: SHADOW_REACH, layers }
}

/// A hash of all that [`draw_ground`] reads.
pub fn key(board: &BoardView, appearance: Appearance) -> i32 {
    let hasher = &mut DefaultHasher::new();
    (appearance, board.style as u8, board.points.len(), board.lines.len()).hash(hasher);
    [board.height, board.stone_radius].map(f32::to_bits).hash(hasher);
    for point in &board.points {
        [point.x, point.y].map(f32::to_bits).hash(hasher);
    }
    for line in &board.lines {
        [line.from, line.to].hash(hasher);
    }
    for legend in &board.legends {
        (&legend.text, [legend.x, legend.y].map(f32::to_bits)).hash(hasher);
    }
    hasher.finish() as i32
}

fn legends(board: &BoardView, materials: &Materials) -> impl Iterator<Item = Figure> {
    board.legends.iter().flat_map(|legend| {
        [(0.002, materials.relief), (0.0, materials.lettering)].map(|(drop, ink)| {
            let centre = spot(legend.x, legend.y + drop);
            Figure::Letters { text: legend.text.clone(), centre, size: 0.029, ink }
        })
    })
}
