//! What outlasts the process. It is read once at the start, and written on a worker.
//! Settings, progress and each game have a file of their own, so that they do not share a fate.

mod archive;
mod folder;
mod preferences;
mod progress;
mod stored_game;
mod trouble;

use std::{
    path::PathBuf,
    sync::mpsc::{self, Receiver},
};

pub use archive::{PAGE_SIZE, Shelf};
use folder::Folder;
use millstone_view::{Badge, GameKind, Glyph};
pub use preferences::Preferences;
pub use progress::{Attempts, Progress, Standing};
use serde::Serialize;
pub use stored_game::StoredGame;
use trouble::Trouble;

use crate::{
    background::{Task, Wake, Worker},
    matches::Match,
    online::{OnlineChoices, Seats},
    setup::{ByGame, GAMES},
    text::Text,
};

const PREFERENCES: &str = "preferences.json";
const PROGRESS: &str = "progress.json";
const ATTEMPTS: &str = "attempts.json";
const ONLINE: &str = "online.json";
const SEATS: &str = "seats.json";

/// Answers once a write is on disk, and gives up if it failed.
pub type Receipt = Task<()>;

impl Receipt {
    pub fn badge(&self, text: &Text) -> Badge {
        match (self.is_pending(), self.answer()) {
            (true, _) => text.badge("saving", Glyph::More),
            (false, Some(())) => text.badge("saved", Glyph::Check),
            (false, None) => text.badge("not-saved", Glyph::Close),
        }
    }
}

pub struct Saves {
    pub preferences: Preferences,
    pub progress: Progress,
    pub attempts: Attempts,
    pub online: OnlineChoices,
    pub seats: Seats,
    /// The latest match of each game, until it moves to the history.
    matches: ByGame<Option<Match>>,
    disk: Worker<Folder>,
    reports: Receiver<Trouble>,
    /// What the player has yet to dismiss.
    troubles: Vec<Trouble>,
}

impl Saves {
    pub fn open(root: PathBuf, wake: Wake) -> Saves {
        let (report, reports) = mpsc::channel();
        let mut folder = Folder::new(root, report);
        let mut saves = Saves {
            preferences: folder.read(PREFERENCES).unwrap_or_default(),
            progress: folder.read(PROGRESS).unwrap_or_default(),
            attempts: folder.read(ATTEMPTS).unwrap_or_default(),
            online: folder.read(ONLINE).unwrap_or_default(),
            seats: folder.read(SEATS).unwrap_or_default(),
            matches: ByGame::from_fn(|game| folder.read(match_file(game))),
            disk: Worker::spawn("millstone-disk", folder, wake),
            reports,
            troubles: Vec::new(),
        };
        for game in GAMES {
            saves.archive_if_over(game);
        }
        saves
    }

    pub fn save_preferences(&mut self) {
        self.write(PREFERENCES, self.preferences.clone());
    }

    pub fn save_progress(&mut self) -> Receipt {
        self.write(PROGRESS, self.progress.clone())
    }

    pub fn save_attempts(&mut self) -> Receipt {
        self.write(ATTEMPTS, self.attempts.clone())
    }

    pub fn save_online(&mut self) {
        self.write(ONLINE, self.online.clone());
    }

    pub fn save_seats(&mut self) -> Receipt {
        self.write(SEATS, self.seats.clone())
    }

    pub fn save_match(&mut self, state: &Match) -> Receipt {
        let game = state.setup.game();
        self.matches[game] = Some(state.clone());
        self.write(match_file(game), state.clone())
    }

    /// The match of `game` that Continue resumes.
    pub fn unfinished(&self, game: GameKind) -> Option<&Match> {
        self.matches[game].as_ref().filter(|state| state.outcome().is_none())
    }

    /// A finished match keeps its place while it is on screen, where Undo can still revive it.
    pub fn archive_if_over(&mut self, game: GameKind) {
        if self.unfinished(game).is_none() {
            self.archive(game);
        }
    }

    /// Moves the latest match of `game` to the history, unless nothing happened in it.
    pub fn archive(&mut self, game: GameKind) {
        if let Some(state) = self.matches[game].take().filter(Match::has_begun) {
            self.disk.start(move |folder, _| archive::add(folder, match_file(game), &state));
        }
    }

    /// Adds a game that was played in an online room.
    pub fn add_to_history(&mut self, state: Match) {
        self.disk.start(move |folder, _| archive::add(folder, "match-online.json", &state));
    }

    pub fn read_history(&mut self, skip: usize) -> Task<Shelf> {
        self.disk.start(move |folder, _| archive::page(folder, skip))
    }

    pub fn delete_from_history(&mut self, id: i64) {
        self.disk.start(move |folder, _| archive::delete(folder, id));
    }

    pub fn flush(&mut self) {
        self.disk.wait();
    }

    pub fn take_stock(&mut self) {
        self.disk.take_stock();
        for trouble in self.reports.try_iter() {
            if !self.troubles.contains(&trouble) {
                self.troubles.push(trouble);
            }
        }
    }

    pub fn is_busy(&self) -> bool {
        self.disk.is_busy()
    }

    /// The oldest trouble that the player has not dismissed.
    pub fn trouble(&self, text: &Text) -> Option<String> {
        self.troubles.first().map(|trouble| trouble.explain(text))
    }

    pub fn dismiss_trouble(&mut self) {
        if !self.troubles.is_empty() {
            self.troubles.remove(0);
        }
    }

    /// The write goes ahead whether or not its receipt is kept.
    fn write(&mut self, file: &'static str, content: impl Serialize + Send + 'static) -> Receipt {
        self.disk.start(move |folder, _| folder.write(file, &content))
    }
}

const fn match_file(game: GameKind) -> &'static str {
    match game {
        GameKind::Dara => "match-dara.json",
        GameKind::Morris => "match-morris.json",
    }
}
