//! A dot a stone: solid on the board, hollow in hand, crossed once taken.

use millstone_view::{Drawing, Figure, Ink, Spot};

use crate::{
    figures::{circle, cross, disc, drawing, lines},
    ink::flat,
    palette::ChartInks,
    spot::spot,
};

/// More than any side has. A wild count must not use up the memory.
pub const MOST: i32 = 64;

const LINE: f32 = 1.2;

/// The dot for each of the three counts, by its centre, radius and ink.
pub const DOTS: [fn(Spot, f32, Ink) -> Figure; 3] = [
    disc,
    |centre, radius, ink| lines([circle(centre, (radius - LINE / 2.0).max(0.0))], flat(ink), LINE),
    |centre, radius, ink| lines(cross(centre, 0.7 * radius), flat(ink), 1.2 * LINE),
];

pub fn draw(counts: [i32; 3], size: Spot, inks: &ChartInks) -> Drawing {
    let counts = counts.map(|count| count.clamp(0, MOST));
    let step = size.y.min(size.x / counts.iter().sum::<i32>() as f32);
    let kinds = (0..3).flat_map(|kind| (0..counts[kind]).map(move |_| kind));
    let dot = |(index, kind): (usize, usize)| {
        let centre = spot((index as f32 + 0.5) * step, size.y / 2.0);
        DOTS[kind](centre, step * 0.37, [inks.kept, inks.kept, inks.taken][kind])
    };
    drawing(size.x, kinds.enumerate().map(dot).collect())
}
