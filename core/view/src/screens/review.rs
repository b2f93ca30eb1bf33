use serde::{Deserialize, Serialize};

use crate::{Action, BoardView, Command, Progress, Side};

/// A game to step through, analysed in the background.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct ReviewScreen {
    /// Its title.
    pub title: String,
    /// The players and the result.
    pub subtitle: String,
    /// The board after the shown turn. Its points are labelled, and take no turns.
    pub board: BoardView,
    /// The shown turn in words.
    pub caption: String,
    /// Up to three sentences on it: its mark, the better turn, what it did.
    pub comments: Vec<String>,
    /// How far the analysis has got, until it is done.
    pub progress: Option<Progress>,
    /// What a screen reader says of the graph.
    pub graph_label: String,
    /// The list of turns, from which the graph is drawn too. A very long game gives only those
    /// around the shown one.
    pub turns: Vec<ReviewedTurn>,
    /// First, back, next and last.
    pub steps: Vec<Command>,
    /// Play from here.
    pub play: Command,
    /// The rest, behind a menu button.
    pub menu: Vec<Command>,
}

/// One turn of a reviewed game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct ReviewedTurn {
    /// Its number, its notation and the sign of its mark, such as `13. c3-d3?`.
    pub text: String,
    /// The same for a screen reader.
    pub label: String,
    /// Who made it.
    pub side: Side,
    /// Who stood better after it, from -1 (Black wins) to 1 (White wins), once analysed.
    pub standing: Option<f32>,
    /// How bad it was.
    pub mark: Option<TurnMark>,
    /// Whether it is the shown turn.
    pub shown: bool,
    /// What shows it.
    pub action: Action,
}

/// How bad a turn was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum TurnMark {
    /// `?!`
    Inaccuracy,
    /// `?`
    Mistake,
    /// `??`
    Blunder,
}
