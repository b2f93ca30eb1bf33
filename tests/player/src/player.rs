//! A person holding the app, with a clock that moves only when told to.

use std::{
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
    time::Duration,
};

use millstone_app::App;
use millstone_record::Record;
use millstone_rules::{Game, Turn};
use millstone_view::*;
use tempfile::TempDir;

use crate::offers::offers;

/// 2026-12-25 at noon.
const NOON: i64 = 1_798_200_000;

pub struct Player {
    app: Option<App>,
    wakes: Receiver<()>,
    pub launch: Launch,
    pub now: Moment,
    pub frame: Frame,
    /// Every cue since this was last cleared.
    pub cues: Vec<Cue>,
    _scratch: Option<TempDir>,
}

impl Default for Player {
    fn default() -> Player {
        Player::launching(|_| {})
    }
}

impl Player {
    pub fn new() -> Player {
        Player::default()
    }

    pub fn launching(adjust: impl FnOnce(&mut Launch)) -> Player {
        let scratch = tempfile::tempdir().unwrap();
        let player = Player::launching_in(scratch.path(), adjust);
        Player { _scratch: Some(scratch), ..player }
    }

    /// A player whose folder outlives it.
    pub fn launching_in(folder: &Path, adjust: impl FnOnce(&mut Launch)) -> Player {
        let mut launch = Launch {
            folder: folder.display().to_string(),
            languages: vec!["en".to_owned()],
            seed: Some(1),
            pace_millis: 0,
            server: None,
        };
        adjust(&mut launch);
        let (mut app, wakes) = open(&launch);
        let now = Moment { unix_seconds: NOON, ..Moment::default() };
        let frame = app.dispatch(Action::Poll, now);
        Player { app: Some(app), wakes, launch, now, frame, cues: Vec::new(), _scratch: None }
    }

    /// A player at the start of a match that the labelled choices set up.
    pub fn in_match(game: &str, choices: &[&str]) -> Player {
        let mut player = Player::new();
        player.start(game, choices);
        player
    }

    pub fn start(&mut self, game: &str, choices: &[&str]) {
        self.press(&format!("Play {game}"));
        choices.iter().for_each(|choice| self.press(choice));
        self.press("Start");
    }

    pub fn file(&self, name: &str) -> PathBuf {
        PathBuf::from(&self.launch.folder).join(name)
    }

    /// Drops the core where it stands, does something to its folder, and opens another on it.
    pub fn relaunch_after(&mut self, meddle: impl FnOnce(&Player)) {
        self.app = None;
        meddle(self);
        let (app, wakes) = open(&self.launch);
        (self.app, self.wakes) = (Some(app), wakes);
        self.act(Action::Poll);
    }

    pub fn relaunch(&mut self) {
        self.relaunch_after(|_| {});
    }

    /// Dispatches without waiting for the workers.
    pub fn send(&mut self, action: Action) {
        self.frame = self.app.as_mut().unwrap().dispatch(action, self.now);
        self.cues.extend(self.frame.cues.clone());
    }

    /// Dispatches, then polls on each wake until nothing is under way.
    pub fn act(&mut self, action: Action) {
        self.send(action);
        while self.frame.busy {
            self.await_wake();
        }
    }

    pub fn await_wake(&mut self) {
        self.wakes.recv_timeout(Duration::from_secs(120)).expect("a busy core wakes its shell");
        self.send(Action::Poll);
    }

    /// Polls at the next wake, or after `patience` if none has come.
    pub fn pause_for(&mut self, patience: Duration) {
        self.wakes.try_iter().for_each(drop);
        let _ = self.wakes.recv_timeout(patience);
        self.send(Action::Poll);
    }

    pub fn wait(&mut self, seconds: i64) {
        self.now.uptime_millis += 1000 * seconds;
        self.act(Action::Poll);
    }

    pub fn find(&self, label: &str) -> Option<Action> {
        offers(&self.frame)
            .into_iter()
            .find(|(offered, _)| offered == label)
            .map(|(_, action)| action)
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let labels: Vec<_> = offers(&self.frame).into_iter().map(|(label, _)| label).collect();
        self.act(self.find(label).unwrap_or_else(|| panic!("no {label:?} among {labels:?}")));
    }

    pub fn key(&mut self, stroke: Keystroke) {
        self.act(Action::Key { stroke });
    }

    #[track_caller]
    pub fn point(&self, name: &str) -> i32 {
        self.board().points.iter().position(|point| point.name == name).unwrap() as i32
    }

    /// The actions that make the turns in `turns`, or tap the points named there.
    pub fn taps(&self, turns: &str) -> Vec<Action> {
        let tap = |name| {
            if name == "pass" { Action::Pass } else { Action::Tap { point: self.point(name) } }
        };
        turns.split([' ', '-', '+', 'x']).map(tap).collect()
    }

    pub fn tap(&mut self, turns: &str) {
        self.taps(turns).into_iter().for_each(|tap| self.act(tap));
    }

    pub fn make(&mut self, game: &Game, turn: Turn) {
        self.tap(&game.rules().board().write_turn(turn));
    }

    /// Makes a legal turn that depends on the game alone, and takes a stone where it can.
    pub fn make_some_turn(&mut self) {
        let game = self.record().game;
        let turns = game.legal_turns();
        let any = turns[game.position().digest() as usize % turns.len()];
        self.make(&game, turns.into_iter().find(|turn| turn.capture().is_some()).unwrap_or(any));
    }

    /// The game on screen, as Copy record gives it.
    pub fn record(&mut self) -> Record {
        self.send(Action::CopyRecord);
        let copied = self.frame.cues.iter().find(|cue| matches!(cue, Cue::WriteClipboard { .. }));
        let Some(Cue::WriteClipboard { text }) = copied else { panic!("nothing was copied") };
        Record::read(text, None).unwrap()
    }
}

#[cfg(target_os = "linux")]
impl Player {
    /// Every save goes through this one file, and each write to `/dev/full` fails for lack of space.
    pub fn fill_the_disk(&self) {
        std::os::unix::fs::symlink("/dev/full", self.file("draft.tmp")).unwrap();
    }

    pub fn free_the_disk(&self) {
        std::fs::remove_file(self.file("draft.tmp")).unwrap();
    }
}

fn open(launch: &Launch) -> (App, Receiver<()>) {
    let (wake, wakes) = mpsc::channel();
    (App::open(launch.clone(), move || _ = wake.send(())), wakes)
}
