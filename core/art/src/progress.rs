//! The player's progress: a rating over time, and results as bars.

use millstone_view::{Drawing, Figure, Spot};

use crate::{
    figures::{area, disc, drawing, layer, lines, polyline, rectangle},
    ink::{faded, flat},
    palette::ChartInks,
    spot::{ORIGIN, spot},
};

/// The room at the left for the scale, and above and below for half of its lettering.
const GUTTER: f32 = 40.0;
const MARGIN: f32 = 9.0;
/// The scale has about this many steps at most, of the first of these lengths that will do.
const MOST_STEPS: i64 = 4;
const ROUND_STEPS: [i64; 4] = [50, 100, 200, 500];

pub fn curve(values: &[i32], size: Spot, inks: &ChartInks) -> Drawing {
    let (Some(&least), Some(&most)) = (values.iter().min(), values.iter().max()) else {
        return drawing(size.x, Vec::new());
    };
    let (least, most) = (i64::from(least), i64::from(most));
    let least_step = (most - least) / MOST_STEPS;
    let step = ROUND_STEPS.into_iter().find(|&step| step > least_step).unwrap_or(least_step);
    let (foot, top) = (least.div_euclid(step) * step, (most.div_euclid(step) + 1) * step);
    let height =
        |value: i64| MARGIN + (size.y - 2.0 * MARGIN) * (top - value) as f32 / (top - foot) as f32;
    let mut figures = Vec::new();
    for value in (foot..=top).step_by(step as usize) {
        let (y, text) = (height(value), value.to_string());
        let rule = polyline([spot(GUTTER, y), spot(size.x, y)]);
        figures.push(lines([rule], flat(faded(inks.rule, 0.35)), 1.0));
        figures.push(Figure::Letters { text, centre: spot(17.0, y), size: 12.0, ink: inks.taken });
    }
    let stride = (size.x - GUTTER - MARGIN) / (values.len() - 1).max(1) as f32;
    let place =
        |(index, &value): (usize, &i32)| spot(GUTTER + stride * index as f32, height(value.into()));
    let crest: Vec<Spot> = values.iter().enumerate().map(place).collect();
    let last = crest[crest.len() - 1];
    if crest.len() > 1 {
        let ground = [spot(last.x, height(foot)), spot(GUTTER, height(foot))];
        let beneath = polyline(crest.iter().copied().chain(ground));
        figures.push(area(beneath, flat(faded(inks.kept, 0.14))));
        figures.push(lines([polyline(crest)], flat(inks.kept), 2.5));
    }
    figures.push(disc(last, 4.5, inks.kept));
    drawing(size.x, figures)
}

pub fn bar(counts: [i32; 3], size: Spot, inks: &ChartInks) -> Drawing {
    let [good, even, bad] = counts.map(|count| count.max(0) as f32);
    let width = |count: f32| size.x * count / (good + even + bad).max(1.0);
    let part = |width, ink| area(rectangle(ORIGIN, spot(width, size.y), 0.0), flat(ink));
    let mut parts = layer([
        part(size.x, inks.unknown),
        part(width(good + even), faded(inks.kept, 0.4)),
        part(width(good), inks.kept),
    ]);
    parts.clip = Some(rectangle(ORIGIN, size, size.y / 2.0));
    Drawing { layers: vec![parts], ..drawing(size.x, Vec::new()) }
}
