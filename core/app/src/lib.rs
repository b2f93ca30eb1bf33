//! The whole app but its looks: actions in, frames out.
//!
//! The folders are layers, and each uses only those below it:
//!
//! | | |
//! |---|---|
//! | `app` | The stack of pages, and dispatch. |
//! | `pages` | One for each screen. A page names another only by a route. |
//! | `table` | Touches and keys into turns, and a game into a board view. |
//! | `services` | Saves, thinking, text and time, with the types that are stored. |
//! | [`host`] | What the app needs from its surroundings. |
//!
//! ```
//! use millstone_app::App;
//! use millstone_view::{Action, GameKind, Launch, Moment, Screen};
//!
//! let folder = tempfile::tempdir()?;
//! let launch = Launch {
//!     folder: folder.path().display().to_string(),
//!     languages: vec!["en-GB".to_owned()],
//!     seed: None,
//!     pace_millis: 650,
//!     server: None,
//! };
//! let mut app = App::open(launch, || println!("time to poll"));
//! app.dispatch(Action::OpenSetup { game: GameKind::Dara }, Moment::default());
//! let frame = app.dispatch(Action::Start, Moment::default());
//! assert!(matches!(frame.screens.last(), Some(Screen::Play { .. })));
//! # Ok::<(), std::io::Error>(())
//! ```

mod app;
pub mod host;
mod pages;
mod services;
mod table;

pub use app::{App, Mishap};
pub use services::thinking::RemoteThinker;
