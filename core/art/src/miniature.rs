//! A board at the size of an icon: a flat surface, its lines or hollows, and flat stones.

use millstone_view::{BoardLook, Drawing, Miniature, Side};

use crate::{
    figures::{area, disc, drawing, lines, polyline, rectangle},
    ink::{faded, flat},
    palette::Materials,
    spot::spot,
};

pub fn draw(&Miniature { style, ref marks, ref white, ref black }: &Miniature) -> Drawing {
    let materials = Materials::of(style);
    let (inset, radius) = if style.has_lines() { (0.0, 0.06) } else { (0.07, 0.066) };
    let slab = rectangle(spot(0.0, inset), spot(1.0, 1.0 - inset), 0.1);
    let is_sand = style.look() == BoardLook::Sand;
    // A pebble would not show on dry sand.
    let ground = if is_sand { materials.surface.edge } else { materials.surface.light };
    let mut figures = vec![area(slab, flat(ground))];
    if style.has_lines() {
        let links = marks.as_chunks::<2>().0.iter().map(|&ends| polyline(ends));
        figures.push(lines(links, flat(faded(materials.lettering, 0.6)), 0.014));
    } else {
        let shade = faded(materials.surface.grain, if is_sand { 1.0 } else { 0.3 });
        figures.extend(marks.iter().map(|&centre| disc(centre, 0.8 * radius, shade)));
    }
    for (side, centres) in [Side::White, Side::Black].into_iter().zip([white, black]) {
        let ink = materials.stone(side).body;
        figures.extend(centres.iter().map(|&centre| disc(centre, radius, ink)));
    }
    drawing(1.0, figures)
}
