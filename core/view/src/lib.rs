//! The contract between the core and its shells: [`Action`]s go in, [`Frame`]s come out.
//!
//! A frame is finished. Its text is translated, its buttons carry the action that they send, and
//! its board is points and lines in unit coordinates, so a shell decides nothing.
//!
//! Every enum here is open: later releases add cases, so an outside caller needs a default arm.
//! Our own shells have none, which makes their builds point at each place that a new case touches.

mod action;
mod art;
mod board;
mod choice;
mod command;
mod frame;
mod launch;
mod local_network;
mod marks;
mod pointer;
mod screens;
mod settings;
mod spot;

pub use action::{Action, Company, Entry, Keystroke, Place};
pub use art::*;
pub use board::{
    BoardLine, BoardStyle, BoardView, Legend, MarkSample, Miniature, PointView, Side, StoneView,
};
pub use choice::{BoardKind, Choice, GameKind, Opponent};
pub use command::{Command, Emphasis, Glyph, Progress, Tile};
pub use frame::{Cue, DialogKind, DialogView, Frame, Haptic, Notice, Passage, Sound};
pub use launch::{Launch, Moment};
pub use local_network::{Advert, LocalNetwork};
pub use marks::{Highlight, HighlightKind, PointMark, SampledMark, StoneMark, Trace, TraceKind};
pub use pointer::{PointerStep, PointerTrack};
pub use screens::*;
pub use settings::{BoardLook, ColourScheme, Preference};
pub use spot::Spot;

uniffi::setup_scaffolding!();
