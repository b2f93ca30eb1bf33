//! Stones, each of radius 1 about the origin.

use std::f32::consts::TAU;

use millstone_view::{BoardLook, BoardStyle, Drawing, Figure, Ink, Layer, Side, Spot};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{
    figures::{area, centred, circle, disc, haze, layer, lines, polyline},
    ink::{faded, flat, linear, radial},
    palette::{Light, Materials, Palette, Substance},
    spot::{ORIGIN, polar, spot},
};

/// Half the side of the square that holds a lifted stone with its shadow and glow.
pub const REACH: f32 = 1.8;

/// The direction in which the lamp lies.
const LAMP: Spot = spot(-0.55, -0.83);

/// As it is lifted it glows, and leaves its shadow behind.
pub fn on_board(style: BoardStyle, side: Side, id: i32, palette: &Palette) -> Drawing {
    let (fall, rise) = (spot(0.1, 0.18), spot(0.0, -0.14));
    let reach = match (style.look(), side) {
        (BoardLook::Flat, _) => None,
        // A seed is narrower than a stone.
        (BoardLook::Sand, Side::Black) => Some(1.0),
        _ => Some(1.2),
    };
    // With no hollow, a pebble stands out by the damp sand that it is pressed into.
    let is_bedded = (style, side) == (BoardStyle::SandLines, Side::White);
    let bed = is_bedded.then(|| disc(ORIGIN, 1.12, Materials::of(style).surface.grain));
    let shadow = reach.map(|reach| haze(fall, reach, palette.light.stone_shadow, 0.6));
    let shadow = layer(bed.into_iter().chain(shadow));
    let glow = layer([haze(ORIGIN, 1.34, palette.marks.choice, 0.72)]);
    let layers = vec![
        Layer { shift: fall, growth: 0.09, ..shadow },
        Layer { shift: rise, growth: 0.18, opacity: 0.0, brightening: 2.6, ..glow },
        Layer { shift: rise, growth: 0.09, ..layer(body(style, side, id, palette)) },
    ];
    centred(REACH, layers)
}

/// The scrap of board makes either stone show up on a light screen and a dark one.
pub fn emblem(style: BoardStyle, side: Side, palette: &Palette) -> Drawing {
    let radius = 1.32;
    let scrap = [
        disc(ORIGIN, radius, Materials::of(style).surface.dark),
        haze(spot(0.05, 0.09), 1.21, palette.light.stone_shadow, 0.7),
    ];
    centred(radius, vec![layer(scrap.into_iter().chain(body(style, side, 3, palette)))])
}

fn body(style: BoardStyle, side: Side, id: i32, palette: &Palette) -> Vec<Figure> {
    let stone = Materials::of(style).stone(side);
    match (style, side) {
        (BoardStyle::SandHollows | BoardStyle::SandLines, Side::Black) => {
            seed(stone, &palette.light, id)
        }
        (BoardStyle::Hollows | BoardStyle::SandHollows | BoardStyle::SandLines, _) => {
            pebble(stone, &palette.light, id)
        }
        (BoardStyle::Inlay, _) => counter(stone, &palette.light),
        (BoardStyle::FlatSquares | BoardStyle::FlatLines, _) => token(stone),
    }
}

fn pebble(stone: &Substance, light: &Light, id: i32) -> Vec<Figure> {
    let rng = &mut ChaCha8Rng::seed_from_u64(id as u64);
    let [oval, lobes] = [(); 2].map(|()| rng.random_range(0.0..TAU));
    let rim = polyline((0..60_u8).map(|step| {
        let angle = f32::from(step) * TAU / 60.0;
        let swell = 0.045 * (2.0 * angle + oval).sin() + 0.022 * (3.0 * angle + lobes).sin();
        polar(angle, 0.97 + swell)
    }));
    let lit = LAMP * 0.42;
    let tones = [(0.0, stone.light), (0.52, stone.body), (1.0, stone.shade)];
    let bounce = [(0.78, faded(light.bounce, 0.0)), (1.0, faded(light.bounce, 0.3))];
    let mut figures = vec![
        area(rim.clone(), radial(&tones, lit, 1.5)),
        area(rim, radial(&bounce, LAMP * 0.25, 1.3)),
    ];
    for fleck in [stone.shade, stone.light].repeat(13) {
        let place = polar(rng.random_range(0.0..TAU), 0.85 * rng.random::<f32>().sqrt());
        figures.push(disc(place, rng.random_range(0.012..0.032), faded(fleck, 0.3)));
    }
    figures.push(haze(lit, 0.4, faded(light.glint, 0.28), 0.1));
    figures
}

/// A disc turned on a lathe: a rounded rim, a groove, a shallow dish and a boss.
fn counter(&Substance { light, body, shade }: &Substance, lamp: &Light) -> Vec<Figure> {
    let top = spot(0.0, -0.06);
    let slope = |reach: f32, inks: &[Ink]| linear(inks, top + LAMP * reach, top - LAMP * reach);
    let sheen = [faded(lamp.glint, 0.45), faded(lamp.glint, 0.0)];
    vec![
        disc(spot(0.0, 0.06), 0.96, shade),
        area(circle(top, 0.96), slope(1.3, &[light, body, body, shade])),
        lines([circle(top, 0.92)], slope(0.9, &sheen), 0.05),
        area(circle(top, 0.66), slope(1.1, &[shade, body, light])),
        lines([circle(top, 0.66)], slope(0.6, &[shade, light]), 0.07),
        area(circle(top, 0.27), slope(0.36, &[light, body, shade])),
    ]
}

/// A glossy seed with a pointed end and a seam, lying as it fell.
fn seed(stone: &Substance, light: &Light, id: i32) -> Vec<Figure> {
    let heading = ChaCha8Rng::seed_from_u64(id as u64).random_range(0.0..TAU);
    let (along, across) = (polar(heading, 1.0), polar(heading + TAU / 4.0, 1.0));
    let rim = polyline((0..48_u8).map(|step| {
        let (sine, cosine) = (f32::from(step) * TAU / 48.0).sin_cos();
        along * (1.04 * cosine) + across * (0.8 * sine * (1.0 - 0.26 * cosine))
    }));
    let (lit, tones) = (LAMP * 0.36, [(0.0, stone.light), (0.55, stone.body), (1.0, stone.shade)]);
    let seam = [(-0.7, 0.0), (-0.2, 0.08), (0.35, 0.07), (0.95, 0.0)];
    vec![
        area(rim, radial(&tones, lit, 1.35)),
        lines(
            [polyline(seam.map(|(x, y)| along * x + across * y))],
            flat(faded(stone.shade, 0.6)),
            0.05,
        ),
        haze(lit, 0.26, faded(light.glint, 0.5), 0.15),
    ]
}

/// A flat disc with an outline. The dark one has a light ring too, so they differ in pattern.
fn token(&Substance { light, body, shade }: &Substance) -> Vec<Figure> {
    vec![
        disc(ORIGIN, 1.0, shade),
        disc(ORIGIN, 0.86, body),
        lines([circle(ORIGIN, 0.5)], flat(light), 0.08),
    ]
}
