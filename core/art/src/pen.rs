//! The shapes that marks are made of.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI, TAU};

use millstone_view::{Contour, Drawing, Figure, Ink, Spot};

use crate::{
    figures::{self, circle, disc, polyline, rectangle},
    ink::{faded, flat},
    palette::MarkInks,
    spot::{distance, polar, spot},
};

/// Lengths are in stone radii, so that marks keep their proportions on every board.
pub struct Pen {
    radius: f32,
    casing: Ink,
    /// How far the casing shows around a mark.
    edge: f32,
    figures: Vec<Figure>,
}

impl Pen {
    pub const fn new(stone_radius: f32, inks: &MarkInks) -> Pen {
        let (casing, edge) =
            if inks.is_stark { (inks.casing, 0.07) } else { (faded(inks.casing, 0.7), 0.045) };
        Pen { radius: stone_radius, casing, edge, figures: Vec::new() }
    }

    pub fn finish(self) -> Drawing {
        figures::drawing(1.0, self.figures)
    }

    /// A band of colour that goes `size` beyond the line between two spots.
    pub fn wash(&mut self, from: Spot, to: Spot, size: f32, ink: Ink) {
        self.figures.push(figures::area(self.around(from, to, size), flat(ink)));
    }

    /// The outline of that band.
    pub fn capsule(&mut self, from: Spot, to: Spot, size: f32, ink: Ink) {
        self.stroke(&[self.around(from, to, size)], ink, 0.11, &[]);
    }

    pub fn dotted_capsule(&mut self, from: Spot, to: Spot, size: f32, ink: Ink) {
        let dots = [0.02 * self.radius, 0.34 * self.radius];
        self.stroke(&[self.around(from, to, size)], ink, 0.19, &dots);
    }

    pub fn bar(&mut self, from: Spot, to: Spot, ink: Ink) {
        self.stroke(&[polyline([from, to])], ink, 0.24, &[]);
    }

    /// The four corners of a square.
    pub fn corners(&mut self, centre: Spot, size: f32, ink: Ink) {
        let corner = |(x, y): (f32, f32)| {
            let steps = [spot(0.55 * x, y), spot(x, y), spot(x, 0.55 * y)];
            polyline(steps.map(|step| centre + step * (size * self.radius)))
        };
        let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(corner);
        self.stroke(&corners, ink, 0.17, &[]);
    }

    /// The road sign: a triangle with an exclamation mark.
    pub fn warning(&mut self, centre: Spot, size: f32, ink: Ink) {
        let reach = size * self.radius;
        let at = |x, y| centre + spot(x, y) * reach;
        let triangle = polyline([at(0.0, -0.9), at(0.9, 0.65), at(-0.9, 0.65), at(0.0, -0.9)]);
        self.stroke(std::slice::from_ref(&triangle), ink, 0.16, &[]);
        self.figures.push(figures::area(triangle, flat(ink)));
        let strokes = [[at(0.0, -0.35), at(0.0, 0.1)], [at(0.0, 0.44), at(0.0, 0.45)]];
        let black = Ink { opacity: 1.0, ..self.casing };
        self.figures.push(figures::lines(strokes.map(polyline), flat(black), 0.13 * self.radius));
    }

    /// Around a stone that is held up from `point`.
    pub fn lifted_ring(&mut self, point: Spot, ink: Ink) {
        self.ring(point + spot(0.0, -0.14) * self.radius, 1.2, ink, 0.2);
    }

    pub fn dot(&mut self, centre: Spot, size: f32, ink: Ink) {
        for (size, ink) in [(size + self.edge, faded(self.casing, ink.opacity)), (size, ink)] {
            self.figures.push(disc(centre, size * self.radius, ink));
        }
    }

    pub fn ring(&mut self, centre: Spot, size: f32, ink: Ink, width: f32) {
        self.stroke(&[circle(centre, size * self.radius)], ink, width, &[]);
    }

    pub fn broken_ring(&mut self, centre: Spot, size: f32, ink: Ink, width: f32, dashes: u8) {
        let period = TAU * size * self.radius / f32::from(dashes);
        let pattern = [0.42 * period, 0.58 * period];
        self.stroke(&[circle(centre, size * self.radius)], ink, width, &pattern);
    }

    pub fn frame(&mut self, centre: Spot, size: f32, ink: Ink) {
        let half = spot(size, size) * self.radius;
        self.stroke(&[rectangle(centre - half, centre + half, 0.45 * self.radius)], ink, 0.13, &[]);
    }

    pub fn cross(&mut self, centre: Spot, size: f32, ink: Ink) {
        self.stroke(&figures::cross(centre, size * self.radius), ink, 0.19, &[]);
    }

    /// The road sign: a ring with a bar across it.
    pub fn no_entry(&mut self, centre: Spot, size: f32, ink: Ink) {
        let arm = polar(FRAC_PI_4, size * self.radius);
        let sign = [circle(centre, size * self.radius), polyline([centre - arm, centre + arm])];
        self.stroke(&sign, ink, 0.14, &[]);
    }

    /// A ring with four strokes that point at `centre`.
    pub fn sights(&mut self, centre: Spot, size: f32, ink: Ink) {
        let (outer, inner) = (size * self.radius, (size - 0.36) * self.radius);
        let ways = [spot(1.0, 0.0), spot(-1.0, 0.0), spot(0.0, 1.0), spot(0.0, -1.0)];
        let mut sights = vec![circle(centre, outer)];
        sights.extend(ways.map(|way| polyline([centre + way * outer, centre + way * inner])));
        self.stroke(&sights, ink, 0.12, &[]);
    }

    /// An arrow that keeps the two `gaps` from `from` and from `to`.
    pub fn arrow(&mut self, from: Spot, to: Spot, gaps: (f32, f32), ink: Ink, width: f32) {
        if from == to {
            return;
        }
        let along = (to - from) * (self.radius / distance(from, to));
        let across = spot(-along.y, along.x);
        let (tip, barb) = (to - along * gaps.1, 0.14 + 1.3 * width);
        let head = polyline([tip - (along + across) * barb, tip, tip - (along - across) * barb]);
        self.stroke(&[polyline([from + along * gaps.0, tip]), head], ink, width, &[]);
    }

    /// The same without a head.
    pub fn tie(&mut self, from: Spot, to: Spot, gaps: (f32, f32), ink: Ink) {
        if from != to {
            let along = (to - from) * (self.radius / distance(from, to));
            self.stroke(&[polyline([from + along * gaps.0, to - along * gaps.1])], ink, 0.12, &[]);
        }
    }

    fn around(&self, from: Spot, to: Spot, size: f32) -> Contour {
        let heading = (to.y - from.y).atan2(to.x - from.x);
        let cap = |end: Spot, start: f32| {
            let angle = move |step| start + PI * f32::from(step) / 16.0;
            (0..=16_u8).map(move |step| end + polar(angle(step), size * self.radius))
        };
        let (far, near) = (heading - FRAC_PI_2, heading + FRAC_PI_2);
        polyline(cap(to, far).chain(cap(from, near)).chain(cap(to, far).take(1)))
    }

    fn stroke(&mut self, contours: &[Contour], ink: Ink, width: f32, dashes: &[f32]) {
        for (width, ink) in
            [(width + 2.0 * self.edge, faded(self.casing, ink.opacity)), (width, ink)]
        {
            self.figures.push(Figure::Lines {
                contours: contours.to_vec(),
                colouring: flat(ink),
                width: width * self.radius,
                dashes: dashes.to_vec(),
            });
        }
    }
}
