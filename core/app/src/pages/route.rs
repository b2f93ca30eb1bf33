use millstone_record::Transcript;
use millstone_rules::Side;
use millstone_studies::{Study, Theme};
use millstone_view::{Action, GameKind};
use serde::{Deserialize, Serialize};

use crate::services::stored::{Exercise, Match, Worksheet, by_text};

/// A page by name, with all that it needs to open.
#[derive(Serialize, Deserialize)]
pub enum Route {
    Home,
    Setup(GameKind),
    /// It sends the match before it to the history.
    #[serde(skip)]
    NewMatch(Box<Match>),
    /// A game from a review, an analysis or the editor. It replaces the tryout before it, and
    /// leaves the player's own matches alone.
    #[serde(skip)]
    Tryout(Box<Match>),
    UnfinishedMatch(GameKind),
    UnfinishedTryout,
    Lesson(GameKind),
    Studies,
    Study(#[serde(with = "by_text::study")] &'static Study),
    /// One of a series on this theme.
    StudyOn(Theme, #[serde(with = "by_text::study")] &'static Study),
    Themes(GameKind),
    Run(GameKind),
    Strategy(GameKind),
    Exercises(Vec<Exercise>),
    Progress,
    History,
    Import,
    Review {
        #[serde(with = "by_text::record")]
        record: Box<Transcript>,
        /// The side that the player had, if any.
        side: Option<Side>,
    },
    /// With none, the saved analysis.
    Analysis(Option<Box<Worksheet>>),
    /// The comment on the turn that `subject` describes.
    Comment {
        subject: String,
        text: String,
    },
    /// With this position, as it is copied.
    Editor(String),
    /// With this typed in.
    Lobby {
        code: String,
    },
    /// The room that this invite link names, seen without taking a seat.
    Invitation {
        link: String,
    },
    /// The one in which the player has a seat.
    Room,
    Preferences,
    Backup,
    About,
    Licences,
    #[cfg(debug_assertions)]
    Faulty,
}

/// What opens a page again as it stands, for a browser's history. What is saved is left out.
#[derive(Serialize, Deserialize)]
pub struct Bookmark {
    pub route: Route,
    /// What the page is told once it is open.
    pub actions: Vec<Action>,
}

impl Route {
    pub fn bookmark(self) -> Bookmark {
        self.then([])
    }

    pub fn then(self, actions: impl IntoIterator<Item = Action>) -> Bookmark {
        Bookmark { route: self, actions: actions.into_iter().collect() }
    }
}

/// Where an action leads.
pub enum Next {
    Stay,
    Back,
    Push(Route),
    Replace(Route),
    /// Hands the action to the page beneath, which goes nowhere for it.
    TellBeneath(Action),
}
