//! A QR code on its paper. Lengths are in modules, the small squares that it is made of.

use millstone_view::{Contour, Drawing, Spot};
use qrcode::{Color, EcLevel, QrCode};

use crate::{
    figures::{area, drawing, polyline, rectangle},
    ink::flat,
    palette::QrInks,
    spot::{ORIGIN, spot},
};

/// The bare margin that the standard asks for.
const QUIET_ZONE: usize = 4;

const ROUNDING: f32 = 2.0;

pub fn draw(text: &str, inks: &QrInks) -> Drawing {
    // A screen is never torn or smudged, so larger modules help more than error correction does.
    let Ok(code) = QrCode::with_error_correction_level(text, EcLevel::L) else {
        return drawing(1.0, Vec::new());
    };
    let side = (code.width() + 2 * QUIET_ZONE) as f32;
    let paper = area(rectangle(ORIGIN, spot(side, side), ROUNDING), flat(inks.paper));
    drawing(side, vec![paper, area(dark_modules(&code), flat(inks.modules))])
}

/// One contour for them all, since anti-aliasing leaves a seam where two figures meet.
///
/// It goes along the top of each row, dips around each dark run, and comes straight back. The
/// steps that link the runs and the rows are retraced, so they enclose nothing.
fn dark_modules(code: &QrCode) -> Contour {
    let mut spots = Vec::new();
    for (y, row) in code.to_colors().chunks(code.width()).enumerate() {
        spots.push(corner(0, y));
        let mut left = 0;
        for run in row.chunk_by(Color::eq) {
            let right = left + run.len();
            if run[0] == Color::Dark {
                let dip = [(left, y), (left, y + 1), (right, y + 1), (right, y)];
                spots.extend(dip.map(|(x, y)| corner(x, y)));
            }
            left = right;
        }
        spots.push(corner(0, y));
    }
    polyline(spots)
}

/// The top left of a module.
fn corner(x: usize, y: usize) -> Spot {
    spot((QUIET_ZONE + x) as f32, (QUIET_ZONE + y) as f32)
}
