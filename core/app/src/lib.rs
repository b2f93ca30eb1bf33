//! The whole app but its looks: actions in, frames out.

use millstone_view::{Action, Command, Emphasis, Frame, Glyph, Launch, Moment};

/// The app, as yet without screens.
pub struct App;

impl App {
    /// Opens the saves. `wake` is called, on any thread, when a poll would bring news.
    pub fn open(_launch: Launch, _wake: impl Fn() + Send + Sync + 'static) -> App {
        App
    }

    /// Applies `action` and returns what to show.
    pub fn dispatch(&mut self, _action: Action, _now: Moment) -> Frame {
        Frame {
            screens: Vec::new(),
            dialog: None,
            notice: None,
            back: Command {
                label: String::new(),
                glyph: Glyph::Back,
                emphasis: Emphasis::Normal,
                enabled: false,
                action: Action::Back,
            },
            menu_label: String::new(),
            full_screen: false,
            busy: false,
            cues: Vec::new(),
        }
    }

    /// Waits until all that was dispatched so far is on disk.
    pub fn flush(&self) {}
}
