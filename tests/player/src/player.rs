//! A person holding the app, with a clock that moves only when told to.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use millstone_app::{App, host::Premises};
use millstone_record::Record;
use millstone_rules::{Game, Turn};
use millstone_view::*;
use tempfile::TempDir;

use crate::{
    device::Device,
    memory::{Controls, Failure, MemoryDisk},
    offers::offers,
};

/// 2026-12-25 at noon.
const NOON: i64 = 1_798_200_000;

pub struct Player {
    app: Option<App>,
    device: Device,
    pub launch: Launch,
    /// For the next relaunch.
    pub premises: Premises,
    /// In memory, every search then gives up at once, for a test that needs none.
    pub skips_thinking: bool,
    pub now: Moment,
    pub frame: Frame,
    /// Every cue since this was last cleared.
    pub cues: Vec<Cue>,
    _scratch: Option<TempDir>,
}

impl Default for Player {
    fn default() -> Player {
        Player::in_memory(|_| {})
    }
}

impl Player {
    pub fn new() -> Player {
        Player::default()
    }

    /// A player whose app runs in memory, one step at a time.
    pub fn in_memory(adjust: impl FnOnce(&mut Launch)) -> Player {
        Player::opening(Some(MemoryDisk::default()), adjust)
    }

    /// A player whose searches all give up, so that the computer makes any legal turn.
    pub fn in_a_hurry() -> Player {
        Player { skips_thinking: true, ..Player::new() }
    }

    pub fn on_disk(disk: &MemoryDisk) -> Player {
        Player::opening(Some(disk.clone()), |_| {})
    }

    /// A player whose app has real threads, the network and a temporary folder.
    pub fn launching(adjust: impl FnOnce(&mut Launch)) -> Player {
        let scratch = tempfile::tempdir().unwrap();
        let player = Player::launching_in(scratch.path(), adjust);
        Player { _scratch: Some(scratch), ..player }
    }

    /// A player whose folder outlives it.
    pub fn launching_in(folder: &Path, adjust: impl FnOnce(&mut Launch)) -> Player {
        Player::opening(None, |launch| {
            launch.folder = folder.display().to_string();
            adjust(launch);
        })
    }

    fn opening(disk: Option<MemoryDisk>, adjust: impl FnOnce(&mut Launch)) -> Player {
        let mut launch = Launch {
            folder: String::new(),
            languages: vec!["en".to_owned()],
            seed: Some(1),
            pace_millis: 0,
            server: None,
        };
        adjust(&mut launch);
        let premises = Premises::default();
        let (mut app, device) = Device::open(&launch, &premises, disk);
        let now = Moment { unix_seconds: NOON, ..Moment::default() };
        let frame = app.dispatch(Action::Poll, now);
        Player {
            app: Some(app),
            device,
            launch,
            premises,
            skips_thinking: false,
            now,
            frame,
            cues: Vec::new(),
            _scratch: None,
        }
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

    #[track_caller]
    pub fn disk(&self) -> &MemoryDisk {
        self.device.disk().expect("the app runs in memory")
    }

    #[track_caller]
    pub fn controls(&self) -> &Controls {
        let Device::Memory { controls, .. } = &self.device else { panic!("the app is native") };
        controls
    }

    #[track_caller]
    pub fn file(&self, name: &str) -> PathBuf {
        assert!(self.device.disk().is_none(), "the app runs in memory");
        PathBuf::from(&self.launch.folder).join(name)
    }

    /// Drops the core where it stands, does something to its folder, and opens another on it.
    pub fn relaunch_after(&mut self, meddle: impl FnOnce(&Player)) {
        self.app = None;
        meddle(self);
        let (app, device) = Device::open(&self.launch, &self.premises, self.device.disk().cloned());
        (self.app, self.device) = (Some(app), device);
        self.act(Action::Poll);
    }

    pub fn relaunch(&mut self) {
        self.relaunch_after(|_| {});
    }

    /// Relaunches an app in memory that had no time to write anything more, on a disk that works.
    pub fn die_and_relaunch(&mut self) {
        self.disk().fail(|_, _| Some(Failure::Full));
        self.relaunch_after(|player| player.disk().mend());
    }

    /// Dispatches without waiting for the workers.
    pub fn send(&mut self, action: Action) {
        self.frame = self.app.as_mut().unwrap().dispatch(action, self.now);
        self.cues.extend(self.frame.cues.clone());
    }

    /// Goes where a browser's history would, and waits for the workers.
    pub fn revisit(&mut self, bookmarks: &[String]) {
        self.frame = self.app.as_mut().unwrap().revisit(bookmarks, self.now);
        self.cues.extend(self.frame.cues.clone());
        self.act(Action::Poll);
    }

    pub fn app(&mut self) -> &mut App {
        self.app.as_mut().unwrap()
    }

    /// Dispatches, then polls on each wake until nothing is under way.
    pub fn act(&mut self, action: Action) {
        self.send(action);
        while self.frame.busy {
            self.await_wake();
        }
    }

    pub fn await_wake(&mut self) {
        if self.skips_thinking {
            self.controls().fail_the_searches();
        }
        self.now.uptime_millis += self.device.await_wake().as_millis() as i64;
        self.send(Action::Poll);
    }

    /// Polls at the next wake, or after `patience` if none has come.
    pub fn pause_for(&mut self, patience: Duration) {
        self.device.pause_for(patience);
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

    #[track_caller]
    pub fn press_each(&mut self, labels: &[&str]) {
        for label in labels {
            self.press(label);
        }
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
        Record::read(self.clipboard(), None).unwrap()
    }

    /// What pressing `label` puts on the clipboard.
    #[track_caller]
    pub fn copied(&mut self, label: &str) -> String {
        self.send(self.find(label).expect("there is no such button"));
        self.clipboard().to_owned()
    }

    #[track_caller]
    fn clipboard(&self) -> &str {
        let copied = self.frame.cues.iter().find(|cue| matches!(cue, Cue::WriteClipboard { .. }));
        let Some(Cue::WriteClipboard { text }) = copied else { panic!("nothing was copied") };
        text
    }
}

#[cfg(unix)]
impl Player {
    /// Every native save goes through this one file, and each write to Linux's `/dev/full` fails
    /// for lack of space.
    pub fn fill_the_disk(&self) {
        self.free_the_disk();
        std::os::unix::fs::symlink("/dev/full", self.file("draft.tmp")).unwrap();
    }

    pub fn free_the_disk(&self) {
        let draft = self.file("draft.tmp");
        if draft.symlink_metadata().is_ok() {
            std::fs::remove_file(draft).unwrap();
        }
    }
}
