use serde::{Deserialize, Serialize};

use crate::{BoardLook, Highlight, PointMark, SampledMark, Spot, StoneMark, Trace};

/// The colour of a stone: White or Ivory, Black or Ebony.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum Side {
    /// The light stones.
    White,
    /// The dark stones.
    Black,
}

/// Any of the four boards, with all that is on it.
///
/// Lengths are fractions of the board's width: `x` runs from 0 to 1 and `y` from 0 to `height`,
/// downwards. A margin is included. Input goes to the nearest point while it is inside the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct BoardView {
    /// What it is made of.
    pub style: BoardStyle,
    /// What a screen reader calls it.
    pub label: String,
    /// Its height; its width is 1.
    pub height: f32,
    /// The radius of a stone.
    pub stone_radius: f32,
    /// Every point, in reading order. Actions, lines and stones name a point by its index here.
    pub points: Vec<PointView>,
    /// The lines drawn between points.
    pub lines: Vec<BoardLine>,
    /// The file letters and rank numbers in the margin.
    pub legends: Vec<Legend>,
    /// The stones on the board.
    pub stones: Vec<StoneView>,
    /// The turns that are drawn on the board, the lowest first.
    pub traces: Vec<Trace>,
    /// The point with the keyboard's focus ring. While there is one, the board takes the focus.
    pub cursor: Option<i32>,
    /// The id of the stone that follows the finger while it drags.
    pub carried: Option<i32>,
    /// Whether it takes input, so that a screen reader offers each point as a button.
    pub interactive: bool,
    /// Whether a screen reader can visit each point, even if the board takes no input. A mere
    /// picture of a board is one element.
    #[uniffi(default = false)]
    pub readable: bool,
    /// The lines that are lit up. A spotlit point that is in none of them has a mark of its own.
    #[uniffi(default = [])]
    pub highlights: Vec<Highlight>,
}

/// One mark on a scrap of board, which [`Motif::Sample`](crate::Motif::Sample) draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct MarkSample {
    /// What the scrap is made of.
    pub style: BoardStyle,
    /// The mark.
    pub mark: SampledMark,
}

/// A board too small for any detail. Places are fractions of the side of its square.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Miniature {
    /// What it is made of.
    pub style: BoardStyle,
    /// The two ends of each inlaid line, or the middle of each empty hollow.
    pub marks: Vec<Spot>,
    /// Where the light stones stand.
    pub white: Vec<Spot>,
    /// Where the dark stones stand.
    pub black: Vec<Spot>,
}

/// What a board is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum BoardStyle {
    /// Dara: hollows in carved wood, with rounded stones.
    Hollows,
    /// Morris: inlaid lines, with ivory and ebony.
    Inlay,
    /// Dara: hollows scooped from sand, with pebbles and seeds.
    SandHollows,
    /// Morris: lines drawn in sand, with pebbles and seeds.
    SandLines,
    /// Dara: flat squares and discs.
    FlatSquares,
    /// Morris: flat lines and discs.
    FlatLines,
}

impl BoardStyle {
    /// Whether its points are joined by lines, as in Morris.
    pub const fn has_lines(self) -> bool {
        matches!(self, BoardStyle::Inlay | BoardStyle::SandLines | BoardStyle::FlatLines)
    }

    /// The look that it belongs to.
    pub const fn look(self) -> BoardLook {
        match self {
            BoardStyle::Hollows | BoardStyle::Inlay => BoardLook::Wood,
            BoardStyle::SandHollows | BoardStyle::SandLines => BoardLook::Sand,
            BoardStyle::FlatSquares | BoardStyle::FlatLines => BoardLook::Flat,
        }
    }

    /// The same board in another `look`.
    pub const fn in_look(self, look: BoardLook) -> BoardStyle {
        match (look, self.has_lines()) {
            (BoardLook::Wood, false) => BoardStyle::Hollows,
            (BoardLook::Wood, true) => BoardStyle::Inlay,
            (BoardLook::Sand, false) => BoardStyle::SandHollows,
            (BoardLook::Sand, true) => BoardStyle::SandLines,
            (BoardLook::Flat, false) => BoardStyle::FlatSquares,
            (BoardLook::Flat, true) => BoardStyle::FlatLines,
        }
    }
}

/// A place for one stone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct PointView {
    /// Its name in notation, such as `d6`.
    pub name: String,
    /// Its centre, from the left.
    pub x: f32,
    /// Its centre, from the top.
    pub y: f32,
    /// What a screen reader says: its name, what stands there, and what can be done.
    pub label: String,
    /// What it means for the turn being made.
    pub mark: PointMark,
    /// Whether the coach or a lesson is pointing at it.
    pub spotlit: bool,
}

/// A line between two points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct BoardLine {
    /// One end.
    pub from: i32,
    /// The other.
    pub to: i32,
}

/// A letter or a number in the margin, about half a stone's radius tall.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Legend {
    /// The letter or number.
    pub text: String,
    /// Its centre, from the left.
    pub x: f32,
    /// Its centre, from the top.
    pub y: f32,
}

/// A stone. One whose point changes glides; one that is no longer listed fades.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct StoneView {
    /// The same for as long as it is on the board, across undo too.
    pub id: i32,
    /// Its colour.
    pub side: Side,
    /// Where it stands.
    pub point: i32,
    /// What it means for the turn being made.
    pub mark: StoneMark,
}
