//! What a turn does and how good it was, as facts for the app to put into words.
//!
//! A side *threatens* a point when, were it to move, a legal turn of its would arrive there and
//! take a stone. Nobody threatens while Dara's stones are being placed; a side then has a *set-up*
//! on a square where it would threaten if sliding began at once.
//!
//! ```
//! use millstone_coach::{Fact, facts};
//! use millstone_rules::{Position, Rules};
//!
//! let position = Position::read(Rules::MORRIS, "W../.B./.../....../.../.B./..W w 7 7 0")?;
//! let remarks = facts(&position, position.board().read_turn("g7")?);
//! assert_eq!(remarks[0].fact, Fact::DoubleThreat);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod accuracy;
mod advice;
mod counsel;
mod evaluation;
mod flaw;
mod merit;
mod prospects;
mod remark;
mod review;
mod turning_point;

pub use accuracy::accuracy;
pub use advice::{Advice, Concern, situation};
pub use counsel::{Counsel, Objection, counsel, object};
pub use evaluation::{Evaluation, Line};
pub use flaw::{Criticism, Flaw, criticise};
pub use merit::{Merit, merits};
pub use remark::{Fact, Remark, facts};
pub use review::{Appraisal, Assessment, Mark, appraise, assess, scrutinise};
pub use turning_point::{TurningPoint, turning_point};
