use serde::{Deserialize, Serialize};

use crate::{Action, BoardView, Command, Entry, Tile};

/// Things to choose or type: a set-up, the settings, a record to paste, a room to join.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct FormScreen {
    /// Its title.
    pub title: String,
    /// A picture of the board that the choices lead to.
    pub board: Option<BoardView>,
    /// Its lines, which scroll.
    pub fields: Vec<Field>,
    /// The buttons that stay in sight at its foot.
    pub commands: Vec<Command>,
    /// What hides its last lines until the player asks for them.
    #[uniffi(default = None)]
    pub fold: Option<Fold>,
}

/// A line that opens to show the rare choices. Like scrolling, whether it is open is the shell's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Fold {
    /// What it holds.
    pub label: String,
    /// What is chosen in it.
    pub summary: String,
    /// How many of the form's fields come before it. All the others are inside.
    pub after: i32,
}

/// One line of a form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the fields are described with their case")]
pub enum Field {
    /// The title of the lines that follow.
    Heading { text: String },
    /// Something to read.
    Paragraph { text: String },
    /// One of a few `picks`, with a `note` on the chosen one.
    OneOf { label: String, picks: Vec<Pick>, note: Option<String> },
    /// A switch, whose `action` flips it.
    Switch { label: String, note: Option<String>, on: bool, action: Action },
    /// A slider from 0 to `most` that sends [`Action::SetMinutes`], between two buttons for single
    /// steps. `reading` is its value in words.
    Minutes {
        label: String,
        reading: String,
        minutes: i32,
        most: i32,
        less: Command,
        more: Command,
    },
    /// A text field that sends [`Action::Edit`]. The shell does the editing, and takes `text` over
    /// only when it is not what the shell last sent. In a field of one line, Enter sends `submit`.
    Typed {
        entry: Entry,
        label: String,
        text: String,
        placeholder: String,
        multiline: bool,
        problem: Option<String>,
        submit: Option<Action>,
    },
    /// A row of buttons.
    Buttons { commands: Vec<Command> },
    /// Like [`Field::Minutes`], but its slider sends [`Action::SetIncrement`].
    Seconds {
        label: String,
        reading: String,
        seconds: i32,
        most: i32,
        less: Command,
        more: Command,
    },
    /// A small number, as `reading`, between two buttons. It fits one line with its `label`.
    Count { label: String, reading: String, less: Command, more: Command },
    /// Large buttons, one below another.
    Tiles { tiles: Vec<Tile> },
    /// A rating over time, which [`Motif::Curve`](crate::Motif::Curve) draws from `values`, below
    /// its `label` and its present `reading`. The `note` says what it spans.
    Chart { label: String, reading: String, values: Vec<i32>, note: String },
    /// Results to compare.
    Bars { bars: Vec<ResultBar> },
}

/// How often something went well, which [`Motif::Bar`](crate::Motif::Bar) draws.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct ResultBar {
    /// The level or the theme.
    pub label: String,
    /// The counts in words.
    pub reading: String,
    /// Games won, or studies solved.
    pub good: i32,
    /// Games drawn, or studies solved with a hint.
    pub even: i32,
    /// Games lost, or studies missed.
    pub bad: i32,
}

/// One of a few alternatives.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Pick {
    /// Its name.
    pub label: String,
    /// Whether it is the chosen one.
    pub selected: bool,
    /// What choosing it sends.
    pub action: Action,
}
