//! A slab of wood with its grain and its shadow, carved or inlaid.

use std::array;

use millstone_view::{BoardView, Contour, Figure, Ink, Layer, Spot};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{
    figures::{area, circle, disc, layer, lines, polyline, rectangle},
    ink::{faded, flat, linear, radial},
    palette::{Light, Materials, Surface},
    points::{centre, courses, spacing},
    spot::{ORIGIN, spot},
};

/// How much of the slab's edge shows below its face.
pub const THICKNESS: f32 = 0.02;

/// How far its shadow falls beyond it.
pub const SHADOW_REACH: f32 = 0.03;

const BEVEL: f32 = 0.005;

pub fn draw(board: &BoardView, light: &Light) -> Vec<Layer> {
    let materials = Materials::of(board.style);
    let (knot, carved, inlaid) = if board.style.has_lines() {
        (spot(0.32, 0.62), Vec::new(), inlay(board, materials))
    } else {
        (spot(0.7, 0.4), hollows(board, light), Vec::new())
    };
    let slab = Slab { wood: &materials.surface, light, height: board.height, knot };
    [slab.draw(carved), vec![layer(inlaid)]].concat()
}

fn hollows(board: &BoardView, light: &Light) -> Vec<Figure> {
    let radius = (board.stone_radius * 1.24).min(spacing(board) * 0.46);
    board.points.iter().flat_map(|point| hollow(centre(point), radius, light)).collect()
}

/// A bowl lit from the upper left: in shade beneath that rim, and bright on the far wall.
fn hollow(centre: Spot, radius: f32, light: &Light) -> [Figure; 2] {
    let [floor, wall] = light.hollow;
    let bowl = [(0.0, faded(floor, 0.54)), (0.55, floor), (0.8, faded(floor, 1.85)), (1.0, wall)];
    let lip = [faded(floor, 1.7), faded(light.gleam, 0.08), faded(light.gleam, 0.7)];
    let (rim, to_lamp) = (circle(centre, radius), spot(-0.5, -0.85) * radius);
    [
        area(rim.clone(), radial(&bowl, centre + spot(0.17, 0.26) * radius, radius * 1.33)),
        lines([rim], linear(&lip, centre + to_lamp, centre - to_lamp), radius * 0.06),
    ]
}

fn inlay(board: &BoardView, materials: &Materials) -> Vec<Figure> {
    let radius = board.stone_radius;
    let studs = |ink: Ink, size: f32| {
        board.points.iter().map(move |point| disc(centre(point), size * radius, ink))
    };
    let strips = |ink, width: f32, stud| {
        let strips = lines(courses(board).map(polyline), flat(ink), width * radius);
        [strips].into_iter().chain(studs(ink, stud))
    };
    // The dark cut shows as a hairline on either side of the strip that fills it.
    strips(faded(materials.surface.grain, 0.6), 0.26, 0.36)
        .chain(strips(materials.lettering, 0.17, 0.31))
        .chain(studs(materials.surface.edge, 0.11))
        .collect()
}

/// A thick slab of width 1, lit from the upper left.
struct Slab<'a> {
    wood: &'a Surface,
    light: &'a Light,
    height: f32,
    /// Where the figure of the grain swells, in fractions of the face.
    knot: Spot,
}

impl Slab<'_> {
    /// The `carving` is cut into it, beneath the grain.
    fn draw(&self, carving: Vec<Figure>) -> Vec<Layer> {
        let Slab { wood, light, height, .. } = *self;
        let face = self.outline(0.0, 0.0);
        let body = [
            area(self.outline(THICKNESS, 0.0), flat(wood.edge)),
            area(face.clone(), linear(&[wood.light, wood.dark], ORIGIN, spot(1.0, height))),
        ];
        let bevel = [faded(light.gleam, 0.55), faded(light.gleam, 0.15), faded(wood.edge, 0.7)];
        vec![
            layer(self.shadow().chain(body)),
            Layer { clip: Some(face.clone()), ..layer(carving.into_iter().chain(self.grain())) },
            layer([lines([face], linear(&bevel, ORIGIN, spot(0.0, height)), BEVEL)]),
        ]
    }

    /// The face's outline, moved down by `drop` and grown by `spread`.
    fn outline(&self, drop: f32, spread: f32) -> Contour {
        let out = spread - BEVEL / 2.0;
        rectangle(spot(-out, drop - out), spot(1.0 + out, self.height + drop + out), 0.045 + spread)
    }

    /// Faint outlines, one within another, since not every shell can blur.
    fn shadow(&self) -> impl Iterator<Item = Figure> {
        const STEPS: u8 = 16;
        (0..STEPS).map(|step| {
            let out = f32::from(step) / f32::from(STEPS);
            let ink = faded(self.light.board_shadow, (1.7 - 1.4 * out) / f32::from(STEPS));
            area(self.outline(THICKNESS + 0.01, 0.026 * out - 0.008), flat(ink))
        })
    }

    fn grain(&self) -> Vec<Figure> {
        // Seeded, so that it is the same piece of wood every time.
        let rng = &mut ChaCha8Rng::seed_from_u64(7);
        let (dark, pale) = (self.wood.grain, self.light.gleam);
        let mut grain = Vec::new();
        for (count, ink, widths) in
            [(22, faded(dark, 0.04), 0.015..0.055), (40, faded(pale, 0.075), 0.002..0.008)]
        {
            for _ in 0..count {
                grain.push(self.fibre(rng.random(), ink, rng.random_range(widths.clone()), rng));
            }
        }
        for ring in 0..150_u8 {
            let y = (f32::from(ring) + rng.random_range(0.0..1.6)) / 130.0 - 0.08;
            let ink = faded(dark, rng.random_range(0.03..0.16));
            grain.push(self.fibre(y, ink, rng.random_range(0.0008..0.0028), rng));
        }
        let pores = (0..900).map(|_| {
            let (x, y): (f32, f32) = rng.random();
            polyline([self.along(x, y), self.along(x + rng.random_range(0.004..0.022), y)])
        });
        grain.push(lines(pores, flat(faded(dark, 0.15)), 0.0013));
        grain
    }

    /// It surfaces and sinks again along its length.
    fn fibre(&self, y: f32, ink: Ink, width: f32, rng: &mut impl Rng) -> Figure {
        let inks: [Ink; 5] = array::from_fn(|_| faded(ink, rng.random_range(0.25..1.25)));
        let course = polyline((0..=40_u8).map(|step| self.along(f32::from(step) / 40.0, y)));
        lines([course], linear(&inks, ORIGIN, spot(1.0, 0.0)), width)
    }

    /// Where the fibre that lies at `y` has got to by `x`: it wanders, and parts around the knot.
    fn along(&self, x: f32, y: f32) -> Spot {
        let wander = 0.016 * (4.3 * x + 5.0 * y).sin() + 0.005 * (11.0 * x - 13.0 * y).sin();
        let away = spot(x, y) - self.knot;
        let parting = 1.1 * away.y * (-14.0 * away.x * away.x - 70.0 * away.y * away.y).exp();
        spot(x, (y + wander + 0.03 * (x - 0.5) + parting) * self.height)
    }
}
