//! The art, as pure functions.

use millstone_view::{Appearance, BoardArt, BoardView, Drawing, Motif, PointerStep, PointerTrack};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{to_page, to_rust};

/// The marks and the places of the stones. Call it for each new board view.
#[wasm_bindgen(js_name = drawBoard)]
pub fn draw_board(board: Ts<BoardView>, appearance: Ts<Appearance>) -> Ts<BoardArt> {
    to_page(&millstone_art::draw_board(&to_rust(&board), to_rust(&appearance)))
}

/// The bare board. It is large, so call this only when the art's `ground_key` changes.
#[wasm_bindgen(js_name = drawGround)]
pub fn draw_ground(board: Ts<BoardView>, appearance: Ts<Appearance>) -> Ts<Drawing> {
    to_page(&millstone_art::draw_ground(&to_rust(&board), to_rust(&appearance)))
}

/// A stone, or one of the small pictures around the board.
#[wasm_bindgen(js_name = drawMotif)]
pub fn draw_motif(motif: Ts<Motif>, appearance: Ts<Appearance>) -> Ts<Drawing> {
    to_page(&millstone_art::draw_motif(&to_rust(&motif), to_rust(&appearance)))
}

/// Takes a finger's or a mouse's `track` one step further. Send the action of the result, if any.
#[wasm_bindgen(js_name = followPointer)]
pub fn follow_pointer(
    board: Ts<BoardView>,
    track: Option<Ts<PointerTrack>>,
    step: Ts<PointerStep>,
) -> Ts<PointerTrack> {
    let track = track.as_ref().map(to_rust).unwrap_or_default();
    to_page(&millstone_art::follow_pointer(&to_rust(&board), track, to_rust(&step)))
}
