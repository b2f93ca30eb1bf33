//! The studies: positions in which White, to move, forces a win in a stated number of turns.
//!
//! ```
//! use millstone_rules::Side;
//! use millstone_studies::{Pack, Study};
//!
//! let first = &Pack::Course.studies()[0];
//! assert_eq!(first.budget(), 1);
//! assert_eq!(first.game().position().mover(), Side::White);
//! assert_eq!(Study::find(first.id()), Some(first));
//! ```

mod index;
mod library;
mod pack;
mod pack_file;
mod shorthand;
mod study;
mod theme;
mod wording;

pub use pack::Pack;
pub use study::{Idea, Study};
pub use theme::Theme;
