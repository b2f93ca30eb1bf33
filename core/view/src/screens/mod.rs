use serde::{Deserialize, Serialize};

mod editor;
mod form;
mod history;
mod home;
mod play;
mod review;
mod studies;
mod turn_list;

pub use editor::EditorScreen;
pub use form::{Field, Fold, FormScreen, Pick, ResultBar};
pub use history::{HistoryRow, HistoryScreen};
pub use home::{GameCard, HomeScreen, PlaceView};
pub use play::{Badge, ClockFace, Curtain, Ending, Mood, PlayScreen, QrCode, SideCard, Status};
pub use review::{
    EngineLine, MarkCount, ReviewScreen, ReviewedTurn, ScorePlate, SideSummary, Stock,
};
pub use studies::{PackView, StudiesScreen, StudyRow};
pub use turn_list::{ListedTurn, TurnList, TurnMark, TurnRun};

/// One screen of the stack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each is described at its own type")]
#[allow(clippy::large_enum_variant, reason = "a frame holds only a few")]
pub enum Screen {
    Home { home: HomeScreen },
    Form { form: FormScreen },
    Play { play: PlayScreen },
    Studies { studies: StudiesScreen },
    History { history: HistoryScreen },
    Review { review: ReviewScreen },
    Editor { editor: EditorScreen },
}
