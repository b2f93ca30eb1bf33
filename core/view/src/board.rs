use serde::{Deserialize, Serialize};

use crate::Spot;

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

/// What a point means for the turn being made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum PointMark {
    /// Nothing.
    Plain,
    /// The selected stone can go here.
    Destination,
    /// The stone under the pointer or the cursor could go here. Fainter than a destination.
    Preview,
    /// The selected stone may not go back here.
    Banned,
    /// Letting go now would put a stone here.
    Landing,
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

/// What a stone means for the turn being made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum StoneMark {
    /// Nothing.
    Resting,
    /// It can move: raised, and glowing gold.
    Movable,
    /// It is picked up, or set down as part of a half-made turn.
    Selected,
    /// It can be taken.
    Target,
    /// Letting go now would take it.
    Doomed,
}

/// A turn drawn on the board: a dashed ring at its origin, an arrow from there to its arrival,
/// a ring on each arrival, and a cross on what it takes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Trace {
    /// Why it is drawn.
    pub kind: TraceKind,
    /// The point that a stone leaves.
    pub origin: Option<i32>,
    /// The points on which stones arrive: two for a pair, otherwise one.
    pub arrivals: Vec<i32>,
    /// The point from which a stone is taken.
    pub capture: Option<i32>,
}

/// Why a turn is drawn. The kinds differ in shape as well as in colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum TraceKind {
    /// It was just played. Its cross is red.
    Latest,
    /// It is a hint, or the better turn in a review.
    Suggested,
    /// It is yet to come: a turn that the player has queued, or a reply that the coach warns of.
    Queued,
}
