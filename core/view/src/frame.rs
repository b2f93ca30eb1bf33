use serde::{Deserialize, Serialize};

use crate::{Command, LocalNetwork, MarkSample, Screen};

/// All that a shell shows. It is correct even if every cue is dropped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Frame {
    /// The stack of screens, home first. The last is shown, and a back swipe reveals the one before.
    /// Any beneath that look as they did when they were last one of those two.
    pub screens: Vec<Screen>,
    /// The dialog above them.
    pub dialog: Option<DialogView>,
    /// A message that stays, on any screen, until it is dismissed.
    pub notice: Option<Notice>,
    /// The back arrow. While it is disabled, the system's Back leaves the app.
    pub back: Command,
    /// What the button that opens a screen's menu is called.
    pub menu_label: String,
    /// Whether the system's bars are hidden.
    pub full_screen: bool,
    /// Whether a search or the disk has yet to answer. A wake follows when it does.
    pub busy: bool,
    /// What to do once, now.
    pub cues: Vec<Cue>,
    /// Whether the screen must not time out: a clock is running, or a friend may move.
    #[uniffi(default = false)]
    pub keep_awake: bool,
    /// What the shell must do on the local network. With none, it stops all that it did there.
    #[uniffi(default = None)]
    pub local_network: Option<LocalNetwork>,
    /// Whether the player has chosen dark or light. With none, the system decides.
    #[uniffi(default = None)]
    pub dark: Option<bool>,
    /// The tag of the player's language. A browser's core speaks English until it is given that.
    #[uniffi(default = "en")]
    pub language: String,
}

/// Something that a shell does once. Sounds and haptics that are turned off are never cued.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the fields are described with their case")]
pub enum Cue {
    /// Plays a sound.
    Play { sound: Sound },
    /// Gives haptic feedback.
    Feel { haptic: Haptic },
    /// Has the screen reader, if there is one, say `text`.
    Announce { text: String },
    /// Shows `text` for a moment, where the system does not already confirm a copy.
    Copied { text: String },
    /// Puts `text` on the clipboard.
    WriteClipboard { text: String },
    /// Answers with [`crate::Action::Pasted`].
    ReadClipboard,
    /// Hands `text` to the share sheet, or to the clipboard where there is none.
    Share { text: String },
    /// Lets the player put `text` in a file, with `name` suggested. Unless they cancel, it answers
    /// with [`crate::Action::FileSaved`] or [`crate::Action::FileNotSaved`].
    SaveFile { name: String, text: String },
    /// Lets the player choose a file, and reads at most so many bytes of it. Unless they cancel, it
    /// answers with [`crate::Action::FileOpened`] or [`crate::Action::FileNotOpened`].
    OpenFile { most_bytes: i32 },
}

/// The sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each is named after its occasion")]
pub enum Sound {
    Place,
    Slide,
    Capture,
    Refuse,
    Win,
    Lose,
    Draw,
}

/// The kinds of haptic feedback.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum Haptic {
    /// A stone is picked up or set down.
    Light,
    /// A stone is taken.
    Heavy,
    /// A tap is refused.
    Refusal,
    /// A game is won or a study solved.
    Success,
}

/// A dialog. Dismissing it sends [`crate::Action::Back`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct DialogView {
    /// How it is presented.
    pub kind: DialogKind,
    /// Its title.
    pub title: String,
    /// Its text.
    pub passages: Vec<Passage>,
    /// Its buttons, the one that only closes it first.
    pub commands: Vec<Command>,
}

/// How a dialog is presented.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum DialogKind {
    /// A short question: an alert.
    Question,
    /// Text that may need scrolling: a sheet.
    Reading,
}

/// A few paragraphs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Passage {
    /// What they are about.
    pub heading: Option<String>,
    /// The paragraphs.
    pub paragraphs: Vec<String>,
    /// In a legend, the mark that stands beside each paragraph.
    #[uniffi(default = [])]
    pub samples: Vec<MarkSample>,
}

/// Something happened outside the screen: a save could not be written, or a friend has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Notice {
    /// What happened.
    pub text: String,
    /// The button that closes it.
    pub dismiss: Command,
    /// The button that goes to where it happened. A notice that has one is news, not a warning.
    #[uniffi(default = None)]
    pub open: Option<Command>,
}
