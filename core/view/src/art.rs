//! What a shell paints: plain shapes, with no word of marks or rules.

use serde::{Deserialize, Serialize};

use crate::{BoardStyle, MarkSample, Miniature, ReviewedTurn, Side, Spot};

/// What chooses the colours of the art.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Appearance {
    /// Whether the screen around it is dark.
    pub dark: bool,
}

/// The part of a board's art that changes in play. Lengths are fractions of the board's width.
///
/// Paint the ground, `below`, the stones, and then `above`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct BoardArt {
    /// Changes when the ground does, so ask for the ground only then. It is not for storing.
    pub ground_key: i32,
    /// The board's width over its height, with the edge that shows below its face.
    pub aspect: f32,
    /// The distance between the closest points: squares of this side about them do not overlap.
    pub spacing: f32,
    /// The side of the square that a stone's drawing fills, with its shadow and glow.
    pub stone_size: f32,
    /// What lies on the wood, beneath the stones.
    pub below: Drawing,
    /// The stones.
    pub stones: Vec<StoneArt>,
    /// What lies over the stones.
    pub above: Drawing,
}

/// A stone to paint. One whose centre changes glides; one that is no longer listed fades.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct StoneArt {
    /// The same for as long as it is on the board.
    pub id: i32,
    /// What it looks like.
    pub motif: Motif,
    /// Where it stands.
    pub centre: Spot,
    /// How high it is held, from 0 to 1. A higher stone covers a lower.
    pub lift: f32,
    /// Whether it follows a dragging finger.
    pub carried: bool,
}

/// Something small that the core can draw. Equal motifs give equal drawings, so keep the drawing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum Motif {
    /// A stone with its shadow and glow, in a square.
    Stone {
        /// The board that it belongs to.
        style: BoardStyle,
        /// Its colour.
        side: Side,
        /// Which it is: no two pebbles are alike.
        id: i32,
    },
    /// A stone on a scrap of its board, in a square. It stands for a side or a game.
    Emblem {
        /// The board.
        style: BoardStyle,
        /// The stone's colour.
        side: Side,
    },
    /// A flat dot of a side's colour, in a square.
    Dot {
        /// The side.
        side: Side,
    },
    /// A row with a dot for each of a side's stones.
    Tally {
        /// How many are solid.
        on_board: i32,
        /// How many are hollow.
        in_hand: i32,
        /// How many are crossed.
        taken: i32,
        /// The room for it, in points or dp.
        size: Spot,
    },
    /// Who stood better through a game. The turns share its width equally.
    Graph {
        /// The review's turns.
        turns: Vec<ReviewedTurn>,
        /// The room for it, in points or dp.
        size: Spot,
    },
    /// A QR code with its quiet zone, in a square. It is dark on light in both themes.
    QrCode {
        /// What a camera reads. The drawing is blank if this is too long for a QR code.
        text: String,
    },
    /// A rating over time, with its scale.
    Curve {
        /// The oldest first. They share its width equally.
        values: Vec<i32>,
        /// The room for it, in points or dp.
        size: Spot,
    },
    /// A bar that is shared between three counts: solid, pale and empty.
    Bar {
        /// The solid part.
        good: i32,
        /// The pale part.
        even: i32,
        /// The empty part.
        bad: i32,
        /// The room for it, in points or dp.
        size: Spot,
    },
    /// A small board, in a square.
    Miniature {
        /// What is on it.
        board: Miniature,
    },
    /// A side's stones as numbers, each before its dots, in the side's colour.
    Counts {
        /// The side.
        side: Side,
        /// How many are solid.
        on_board: i32,
        /// How many are hollow.
        in_hand: i32,
        /// How many are crossed.
        taken: i32,
        /// The room for it, in points or dp.
        size: Spot,
    },
    /// A mark on a scrap of board, which is two and a half times as wide as it is high.
    Sample {
        /// What it shows.
        sample: MarkSample,
    },
    /// A wreath around a star, in a square. It crowns a win.
    Laurel,
}

/// Layers of figures, to be scaled evenly until they are as wide as their place on the screen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Drawing {
    /// What comes at the top left of that place.
    pub corner: Spot,
    /// The length that spans it.
    pub width: f32,
    /// How far a shadow spills beyond it, on any side.
    pub bleed: f32,
    /// The lowest first.
    pub layers: Vec<Layer>,
}

/// Figures that are clipped and lifted together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Layer {
    /// The lowest first.
    pub figures: Vec<Figure>,
    /// Only what is inside this shows.
    pub clip: Option<Contour>,
    /// It moves by this times the stone's lift.
    pub shift: Spot,
    /// Its scale, about the middle of the drawing, is 1 plus this times the lift.
    pub growth: f32,
    /// Its opacity with no lift.
    pub opacity: f32,
    /// Its opacity rises by this times the lift, as far as 1.
    pub brightening: f32,
}

/// One step of a drawing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum Figure {
    /// The inside of a contour.
    Area {
        /// Its edge.
        contour: Contour,
        /// Its colour.
        colouring: Colouring,
    },
    /// Lines with round ends and corners. They are one path, so a crossing is painted once.
    Lines {
        /// Where they run.
        contours: Vec<Contour>,
        /// Their colour.
        colouring: Colouring,
        /// Their width.
        width: f32,
        /// The lengths of a dash and a gap, or nothing.
        dashes: Vec<f32>,
    },
    /// Bold serif lettering. It does not follow the player's text size.
    Letters {
        /// What it says.
        text: String,
        /// The middle of its line.
        centre: Spot,
        /// The font's size.
        size: f32,
        /// Its colour.
        ink: Ink,
    },
}

/// The edge of an area, or the course of a line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum Contour {
    /// A circle.
    Circle {
        /// Its centre.
        centre: Spot,
        /// Its radius.
        radius: f32,
    },
    /// An upright rectangle.
    Rectangle {
        /// Its top left.
        from: Spot,
        /// Its bottom right.
        to: Spot,
        /// The radius of its corners.
        rounding: f32,
    },
    /// Straight steps from each spot to the next. An area closes it.
    Polyline {
        /// At least two.
        spots: Vec<Spot>,
    },
}

/// A colour or a gradient. Beyond its ends a gradient keeps their inks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum Colouring {
    /// One ink.
    Flat {
        /// The ink.
        ink: Ink,
    },
    /// A gradient along a line.
    Linear {
        /// At least two, in order.
        tones: Vec<Tone>,
        /// Where place 0 is.
        from: Spot,
        /// Where place 1 is.
        to: Spot,
    },
    /// A gradient outwards.
    Radial {
        /// At least two, in order.
        tones: Vec<Tone>,
        /// Where place 0 is.
        centre: Spot,
        /// How far away place 1 is.
        radius: f32,
    },
}

/// An ink at its place in a gradient.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Tone {
    /// From 0 to 1.
    pub place: f32,
    /// The ink there.
    pub ink: Ink,
}

/// An sRGB colour.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Ink {
    /// From 0 to 1.
    pub red: f32,
    /// From 0 to 1.
    pub green: f32,
    /// From 0 to 1.
    pub blue: f32,
    /// From 0 to 1. The others are not multiplied by it.
    pub opacity: f32,
}
