use millstone_view::{Appearance, Drawing, Motif};

use crate::{
    counts, graph, laurel, miniature, palette::Palette, progress, qr, sample, stone, tally,
};

/// A stone, or one of the small pictures around the board.
pub fn draw_motif(motif: &Motif, appearance: Appearance) -> Drawing {
    let palette = Palette::of(appearance);
    match *motif {
        Motif::Stone { style, side, id } => stone::on_board(style, side, id, palette),
        Motif::Emblem { style, side } => stone::emblem(style, side, palette),
        Motif::Dot { side } => graph::dot(side, &palette.chart),
        Motif::Tally { on_board, in_hand, taken, size } => {
            tally::draw([on_board, in_hand, taken], size, &palette.chart)
        }
        Motif::Graph { ref turns, size } => graph::draw(turns, size, &palette.chart),
        Motif::QrCode { ref text } => qr::draw(text, &palette.qr),
        Motif::Curve { ref values, size } => progress::curve(values, size, &palette.chart),
        Motif::Bar { good, even, bad, size } => {
            progress::bar([good, even, bad], size, &palette.chart)
        }
        Motif::Miniature { ref board } => miniature::draw(board),
        Motif::Counts { side, on_board, in_hand, taken, size } => {
            counts::draw(side, [on_board, in_hand, taken], size, &palette.chart)
        }
        Motif::Sample { sample } => sample::draw(sample, palette),
        Motif::Laurel => laurel::draw(palette.laurel),
    }
}
