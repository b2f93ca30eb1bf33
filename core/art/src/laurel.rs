//! The wreath that crowns a win.

use std::f32::consts::{PI, TAU};

use millstone_view::{Drawing, Figure, Ink, Spot};

use crate::{
    figures::{area, centred, layer, polyline},
    ink::flat,
    spot::{polar, spot},
};

pub fn draw([leaves, star]: [Ink; 2]) -> Drawing {
    let mut figures = Vec::new();
    for mirror in [1.0, -1.0] {
        for pair in 0..6_u8 {
            let angle = 1.42 - 0.42 * f32::from(pair);
            for lean in [0.5, -0.62] {
                figures.push(leaf(polar(angle, 0.7), angle - PI / 2.0 + lean, mirror, leaves));
            }
        }
    }
    let ray = |step: u8| {
        polar(
            f32::from(step) * TAU / 10.0 - PI / 2.0,
            if step.is_multiple_of(2) { 0.4 } else { 0.17 },
        )
    };
    figures.push(area(polyline((0..10).map(ray)), flat(star)));
    centred(1.0, vec![layer(figures)])
}

fn leaf(stalk: Spot, heading: f32, mirror: f32, ink: Ink) -> Figure {
    let edge = |step: u8| {
        let (sine, cosine) = (f32::from(step) * TAU / 16.0).sin_cos();
        let width = 0.075 * sine * sine.abs().sqrt();
        let at = stalk + polar(heading, 0.18 * (1.0 - cosine)) + polar(heading + PI / 2.0, width);
        spot(mirror * at.x, at.y)
    };
    area(polyline((0..16).map(edge)), flat(ink))
}
