//! A patch of smoothed sand, with hollows scooped from it and lines drawn by a finger.

use std::f32::consts::TAU;

use millstone_view::{BoardView, Contour, Figure, Layer, Spot};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{
    figures::{area, layer, lines, polyline},
    ink::{faded, flat, linear, radial},
    palette::Materials,
    points::{centre, courses, spacing},
    spot::{ORIGIN, polar, spot},
};

pub fn draw(board: &BoardView) -> Vec<Layer> {
    // Seeded, so that it is the same patch every time.
    let rng = &mut ChaCha8Rng::seed_from_u64(11);
    let (materials, size) = (Materials::of(board.style), spot(1.0, board.height));
    let surface = &materials.surface;
    let face = patch(size, 0.0);
    let heap = [
        area(patch(size, 0.014), flat(surface.edge)),
        area(face.clone(), linear(&[surface.light, surface.dark], ORIGIN, size)),
    ];
    // Where lines meet, a fingertip's dent leaves them in sight.
    let reach = if board.style.has_lines() { 0.5 } else { 1.22 };
    let radius = (board.stone_radius * reach).min(spacing(board) * 0.45);
    let mut figures = ripples(size, materials);
    figures.extend(furrows(board, materials));
    for point in &board.points {
        figures.extend(scoop(centre(point), radius, materials, rng));
    }
    figures.extend(grains(size, materials, rng));
    vec![layer(heap), Layer { clip: Some(face), ..layer(figures) }]
}

/// A rounded oblong with an uneven edge, moved down by `drop`.
fn patch(size: Spot, drop: f32) -> Contour {
    let squared = |it: f32| it.signum() * it.abs().powf(0.11);
    let edge = |step: u16| {
        // Most of the edge lies near the axes, so the steps bunch there.
        let even = f32::from(step) * TAU / 360.0;
        let angle = even - (4.0 * even).sin() / 4.0;
        let way = spot(squared(angle.cos()), squared(angle.sin()));
        let swell = 0.5
            + 0.003 * (9.0 * way.x + 7.0 * way.y).sin()
            + 0.0012 * (23.0 * (way.x - way.y)).sin();
        spot(0.5 + way.x * swell, size.y * (0.5 + way.y * swell) + drop)
    };
    polyline((0..360).map(edge))
}

/// What the wind has left: a lit crest above each shaded trough.
fn ripples(size: Spot, materials: &Materials) -> Vec<Figure> {
    let ripples = |drop: f32| {
        (0..30_u8).map(move |row| {
            let y = f32::from(row) / 24.0 - 0.2;
            polyline((0..=30_u8).map(|step| {
                let x = f32::from(step) / 30.0;
                spot(x, (y + 0.16 * x + 0.012 * (13.0 * x + 17.0 * y).sin()) * size.y + drop)
            }))
        })
    };
    vec![
        lines(ripples(0.0), flat(faded(materials.relief, 0.22)), 0.011),
        lines(ripples(0.011), flat(faded(materials.surface.grain, 0.08)), 0.011),
    ]
}

fn furrows(board: &BoardView, materials: &Materials) -> [Figure; 3] {
    let stroke = |drop: f32, ink, width: f32| {
        let shifted = |ends: [Spot; 2]| {
            polyline(ends.map(|end| end + spot(0.6, 1.0) * (drop * board.stone_radius)))
        };
        lines(courses(board).map(shifted), flat(ink), width * board.stone_radius)
    };
    [
        stroke(0.07, materials.relief, 0.46),
        stroke(0.0, materials.surface.grain, 0.36),
        stroke(-0.06, materials.lettering, 0.16),
    ]
}

/// A hollow down to the damp sand, within the ridge of what was pushed aside.
fn scoop(centre: Spot, radius: f32, materials: &Materials, rng: &mut impl Rng) -> [Figure; 2] {
    let [oval, lobes] = [(); 2].map(|()| rng.random_range(0.0..TAU));
    let rim = polyline((0..=36_u8).map(|step| {
        let angle = f32::from(step) * TAU / 36.0;
        let swell = 0.03 * (2.0 * angle + oval).sin() + 0.02 * (3.0 * angle + lobes).sin();
        centre + polar(angle, radius * (1.0 + swell))
    }));
    let (damp, to_lamp) = (materials.surface.grain, spot(-0.5, -0.85) * radius);
    let ridge = [faded(damp, 0.3), materials.relief];
    let bowl = [(0.0, materials.surface.edge), (0.6, damp), (1.0, materials.lettering)];
    [
        lines([rim.clone()], linear(&ridge, centre + to_lamp, centre - to_lamp), 0.2 * radius),
        area(rim, radial(&bowl, centre - to_lamp * 0.35, 1.5 * radius)),
    ]
}

fn grains(size: Spot, materials: &Materials, rng: &mut impl Rng) -> [Figure; 3] {
    let (dark, pale) = (materials.lettering, materials.relief);
    [
        (1100, faded(dark, 0.22), 0.0024),
        (900, faded(pale, 0.7), 0.0024),
        (120, faded(dark, 0.35), 0.0042),
    ]
    .map(|(count, ink, width)| {
        let grain = |_| {
            let at = spot(rng.random(), rng.random::<f32>() * size.y);
            polyline([at, at + spot(0.0006, 0.0)])
        };
        lines((0..count).map(grain), flat(ink), width)
    })
}
