use serde::{Deserialize, Serialize};

use crate::{Action, BoardView, Command, Progress, Side, TurnList, TurnMark};

/// A game to step through while the engine thinks: a review, or the analysis board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct ReviewScreen {
    /// Its title.
    pub title: String,
    /// The players and the result.
    pub subtitle: String,
    /// The board after the shown turn. It takes turns as in a match.
    pub board: BoardView,
    /// The shown turn in words.
    pub caption: String,
    /// Up to three sentences on it: its mark, the better turn, what it did.
    pub comments: Vec<String>,
    /// How far the analysis has got, until it is done.
    pub progress: Option<Progress>,
    /// What a screen reader says of the graph.
    pub graph_label: String,
    /// The turns from which the graph is drawn. A very long game gives only those around the
    /// shown one, and the analysis board, which has no graph, gives none.
    pub turns: Vec<ReviewedTurn>,
    /// First, back, next and last.
    pub steps: Vec<Command>,
    /// Play from here.
    pub play: Command,
    /// The rest, behind a menu button.
    pub menu: Vec<Command>,
    /// Every turn, with side lines and comments.
    #[uniffi(default = None)]
    pub list: Option<TurnList>,
    /// How the shown position stands, once that is known.
    #[uniffi(default = None)]
    pub score: Option<ScorePlate>,
    /// The stones of each side, White first.
    #[uniffi(default = [])]
    pub stocks: Vec<Stock>,
    /// The engine's best lines, the best first.
    #[uniffi(default = [])]
    pub lines: Vec<EngineLine>,
    /// For how many lines room is kept, so that nothing moves as they come and go.
    #[uniffi(default = 0)]
    pub line_room: i32,
    /// How each side played, White first. It stands below the caption, while there is one.
    #[uniffi(default = [])]
    pub summary: Vec<SideSummary>,
    /// Up to three buttons for this moment only: Next mistake, Comment, Promote, Cancel.
    #[uniffi(default = [])]
    pub prompts: Vec<Command>,
    /// Why a tap was refused. It takes the place of the caption, and must catch the eye.
    #[uniffi(default = None)]
    pub warning: Option<String>,
    /// How bad the shown turn was. The comments then stand in a box of its colour.
    #[uniffi(default = None)]
    pub mark: Option<TurnMark>,
}

/// The engine's verdict, or an exact result, as a small plate in the colour of the side ahead.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct ScorePlate {
    /// A few characters, such as `+1.2`, `Draw` or `Wins in 5`.
    pub text: String,
    /// The same as a sentence, for a screen reader.
    pub label: String,
    /// The side that is ahead, unless the game is level.
    pub leader: Option<Side>,
}

/// A side's stones, in a few words beside a dot of its colour.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Stock {
    /// Its colour.
    pub side: Side,
    /// Such as `3 in hand`.
    pub text: String,
    /// The same for a screen reader, with the side's name.
    pub label: String,
    /// Whether it is to move.
    pub to_move: bool,
}

/// The play that the engine expects, on one line. Turns that do not fit are left off whole.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct EngineLine {
    /// Where it leads.
    pub score: ScorePlate,
    /// A word before the turns, such as `Best`.
    pub heading: Option<String>,
    /// Its turns, each with its number where it has one. The first stands out.
    pub turns: Vec<String>,
    /// All of it for a screen reader.
    pub label: String,
    /// What plays it.
    pub action: Action,
}

/// How one side played a reviewed game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct SideSummary {
    /// Its colour.
    pub side: Side,
    /// Who played it.
    pub name: String,
    /// Such as `87%`, shown large; a dash until it is known.
    pub accuracy: String,
    /// What that figure is called.
    pub accuracy_name: String,
    /// Its inaccuracies, mistakes and blunders.
    pub marks: Vec<MarkCount>,
    /// All of it for a screen reader.
    pub label: String,
}

/// How often a side earned one mark.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct MarkCount {
    /// The mark, whose colour the text takes unless the count is 0.
    pub mark: TurnMark,
    /// How often.
    pub count: i32,
    /// Such as `2 mistakes`.
    pub text: String,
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
