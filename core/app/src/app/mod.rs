//! The app as a shell holds it.

mod keys;
mod mishap;
mod shut_out;
mod stack;

use millstone_view::{Action, Frame, Launch, Moment};
pub use mishap::Mishap;
use stack::Stack;

#[cfg(not(target_family = "wasm"))]
use crate::host::{NativeHost, Premises};
use crate::{host::Host, services::context::Context};

/// Holds the host, and opens the services on it unless another app has the saves.
type Opener = Box<dyn FnMut(&Launch) -> Option<Context> + Send>;

/// The whole app: actions in, frames out.
pub struct App {
    /// `None` while another app has the saves.
    stack: Option<Stack>,
    launch: Launch,
    opener: Opener,
}

impl App {
    /// Opens the saves in the launch's folder. `wake` is called, on any thread, when a poll would
    /// bring news. Until the app is dropped, any other on that folder is [shut out](App::shut_out).
    #[cfg(not(target_family = "wasm"))]
    pub fn open(launch: Launch, wake: impl Fn() + Send + Sync + 'static) -> App {
        App::open_on(Premises::default(), launch, wake)
    }

    /// [`App::open`], with the `premises` on which it hosts nearby rooms.
    #[cfg(not(target_family = "wasm"))]
    pub fn open_on(
        premises: Premises,
        launch: Launch,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> App {
        App::hosted_by(NativeHost::new(&launch.folder, premises, wake), launch)
    }

    /// Opens the saves that `host` keeps. The launch's folder is not used.
    pub fn hosted_by(mut host: impl Host, launch: Launch) -> App {
        let mut opener: Opener = Box::new(move |launch| Context::open(&mut host, launch));
        App { stack: opener(&launch).map(Stack::new), launch, opener }
    }

    /// Applies `action` and returns what to show. It never waits for a search or the disk.
    ///
    /// Should it panic, the app can still be used: the next dispatch shows home, and says why.
    pub fn dispatch(&mut self, action: Action, now: Moment) -> Frame {
        if self.stack.is_none() {
            if let Action::SetLanguages { languages } = &action {
                self.launch.languages.clone_from(languages);
            }
            self.stack = (self.opener)(&self.launch).map(Stack::new);
        }
        match &mut self.stack {
            Some(stack) => stack.dispatch(action, now),
            None => shut_out::frame(&self.launch.languages),
        }
    }

    /// A text for each page above home, from the bottom up, with which it can be opened again.
    /// Before them comes one for home's place, unless that is the first.
    pub fn bookmarks(&self) -> Vec<String> {
        self.stack.as_ref().map(Stack::bookmarks).unwrap_or_default()
    }

    /// Goes back or on, as a browser's history does, until there is a page for each of `bookmarks`.
    /// Pages that are open stay as they are, and it stops at a bookmark that leads nowhere.
    pub fn revisit(&mut self, bookmarks: &[String], now: Moment) -> Frame {
        match &mut self.stack {
            Some(stack) => stack.revisit(bookmarks, now),
            None => self.dispatch(Action::Poll, now),
        }
    }

    /// Has the next frame tell of `mishap`, until that is dismissed or withdrawn.
    pub fn report(&mut self, mishap: Mishap) {
        self.stack.iter_mut().for_each(|stack| stack.mishap = Some(mishap));
    }

    /// Takes back the report of a `mishap` that has passed.
    pub fn withdraw(&mut self, mishap: Mishap) {
        self.stack.iter_mut().for_each(|stack| _ = stack.mishap.take_if(|told| *told == mishap));
    }

    /// Why this app shows nothing but a refusal, if another has the saves. Each dispatch tries again.
    pub fn shut_out(&self) -> Option<String> {
        self.stack.is_none().then(|| shut_out::reason(&self.launch.languages))
    }

    /// Waits until all that was dispatched so far is on disk, or has failed once more. The games
    /// of a long import go on arriving afterwards.
    pub fn flush(&mut self) {
        self.stack.iter_mut().for_each(Stack::flush);
    }
}
