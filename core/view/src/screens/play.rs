use serde::{Deserialize, Serialize};

use crate::{BoardView, Command, Glyph, Side, TurnList, TurnMark};

/// A board to play on: a match, a study, a lesson or an online room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct PlayScreen {
    /// The game or the study.
    pub title: String,
    /// The opponent, or the task.
    pub subtitle: String,
    /// The board. It is bare behind a curtain.
    pub board: BoardView,
    /// The side across the table.
    pub far: SideCard,
    /// The player's side.
    pub near: SideCard,
    /// What is going on.
    pub status: Status,
    /// Up to three small facts that stay in sight: turns left, hints left, saved, connected.
    pub badges: Vec<Badge>,
    /// Up to three sentences from the coach or the lesson, about the spotlit points.
    pub coaching: Vec<String>,
    /// Up to three buttons for this moment only: Pass, Cancel, Confirm, Accept.
    pub prompts: Vec<Command>,
    /// Up to four buttons that are always there: Undo, Hint, Pause. A primary one stands out.
    pub tools: Vec<Command>,
    /// The rest, behind a menu button.
    pub menu: Vec<Command>,
    /// What covers the board.
    pub curtain: Option<Curtain>,
    /// How it ended. It takes the place of the status, and leaves the board and the tools in sight.
    pub ending: Option<Ending>,
    /// The turns so far, in a match or a room. It has only the room that all else leaves.
    #[uniffi(default = None)]
    pub list: Option<TurnList>,
    /// How bad a turn the coaching objects to. It then looks like a warning, not like advice.
    #[uniffi(default = None)]
    pub objection: Option<TurnMark>,
}

/// One side's stones, as solid, hollow and crossed dots, and its clock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct SideCard {
    /// Its colour.
    pub side: Side,
    /// Who plays it.
    pub name: String,
    /// A few words more: its colour, the computer's level, whether a friend is connected.
    pub detail: String,
    /// Its stones on the board: solid dots.
    pub on_board: i32,
    /// Its stones in hand: hollow dots.
    pub in_hand: i32,
    /// Its stones that were taken: crossed dots.
    pub taken: i32,
    /// Whether it is to move.
    pub to_move: bool,
    /// Its clock.
    pub clock: Option<ClockFace>,
    /// All of this but the clock, for a screen reader.
    pub label: String,
}

/// A clock. The core wakes the shell whenever its reading changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct ClockFace {
    /// Such as `4:59`.
    pub reading: String,
    /// The same for a screen reader.
    pub label: String,
    /// Whether it is running.
    pub running: bool,
    /// Whether time is nearly out.
    pub low: bool,
}

/// What is going on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Status {
    /// Whose turn it is, and what to do.
    pub headline: String,
    /// Placing, sliding or flying.
    pub phase: String,
    /// The latest turn in words.
    pub latest: Option<String>,
    /// Why a tap was refused, or that no forced win is left. It must catch the eye.
    pub warning: Option<String>,
    /// Whether the computer is at work.
    pub thinking: bool,
    /// A friend's offer, their absence or a queued turn. It stands out, but is no error.
    #[uniffi(default = None)]
    pub news: Option<Badge>,
}

/// A small fact.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Badge {
    /// Its picture.
    pub glyph: Glyph,
    /// Its words.
    pub text: String,
}

/// What covers the board during a pause, or while a room waits for its guest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Curtain {
    /// Its title.
    pub title: String,
    /// A room's code, shown large.
    pub code: Option<String>,
    /// A sentence more.
    pub detail: String,
    /// Its buttons.
    pub commands: Vec<Command>,
    /// A room's invite, for a friend's camera.
    #[uniffi(default = None)]
    pub qr: Option<QrCode>,
    /// The same invite, for a friend to type. It follows `detail`, and is never cut short.
    #[uniffi(default = None)]
    pub link: Option<String>,
}

/// A link to scan. [`Motif::QrCode`](crate::Motif::QrCode) draws it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct QrCode {
    /// What a camera reads.
    pub text: String,
    /// What a screen reader says.
    pub label: String,
}

/// The end of a game, a study or a lesson.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Ending {
    /// How it went for the player.
    pub mood: Mood,
    /// Who won.
    pub title: String,
    /// Why, or what the study teaches.
    pub detail: String,
    /// The stars earned, out of three. The title says the same in words.
    pub stars: Option<i32>,
    /// Up to four things to do next.
    pub commands: Vec<Command>,
}

/// How something went for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum Mood {
    /// Won or solved.
    Won,
    /// Lost or failed.
    Lost,
    /// Drawn, or nobody's to claim.
    Even,
}
