//! A board at the size of an icon: flat wood, its lines or hollows, and flat stones.

use millstone_view::{BoardStyle, Drawing, Miniature, Side};

use crate::{
    figures::{area, disc, drawing, lines, polyline, rectangle},
    ink::{faded, flat},
    palette::Palette,
    spot::spot,
};

pub fn draw(
    &Miniature { style, ref marks, ref white, ref black }: &Miniature,
    palette: &Palette,
) -> Drawing {
    let materials = palette.materials(style);
    let (inset, radius) = if style == BoardStyle::Hollows { (0.07, 0.066) } else { (0.0, 0.06) };
    let slab = rectangle(spot(0.0, inset), spot(1.0, 1.0 - inset), 0.1);
    let mut figures = vec![area(slab, flat(materials.wood.light))];
    match style {
        BoardStyle::Hollows => {
            let shade = faded(materials.wood.grain, 0.3);
            figures.extend(marks.iter().map(|&centre| disc(centre, 0.8 * radius, shade)));
        }
        BoardStyle::Inlay => {
            let links = marks.as_chunks::<2>().0.iter().map(|&ends| polyline(ends));
            figures.push(lines(links, flat(faded(materials.lettering, 0.6)), 0.014));
        }
    }
    for (side, centres) in [Side::White, Side::Black].into_iter().zip([white, black]) {
        let ink = materials.stone(side).body;
        figures.extend(centres.iter().map(|&centre| disc(centre, radius, ink)));
    }
    drawing(1.0, figures)
}
