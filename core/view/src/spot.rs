use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// A place in a drawing, or the way from one to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Spot {
    /// To the right.
    pub x: f32,
    /// Downwards.
    pub y: f32,
}

impl Add for Spot {
    type Output = Spot;

    fn add(self, other: Spot) -> Spot {
        Spot { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Spot {
    type Output = Spot;

    fn sub(self, other: Spot) -> Spot {
        Spot { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32> for Spot {
    type Output = Spot;

    fn mul(self, factor: f32) -> Spot {
        Spot { x: self.x * factor, y: self.y * factor }
    }
}
