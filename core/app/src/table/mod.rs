//! The board under the player's hand, shared by matches, studies, lessons and rooms.
//! It turns touches and keys into whole turns, and a game into a board view.

mod ahead;
mod arranging;
mod cards;
mod cursor;
mod draft;
mod feedback;
mod geometry;
mod marks;
mod picture;
mod queue;
mod spotlight;
mod status;
mod stone_ids;

pub use arranging::mark_arranging;
pub use cards::{CardDetail, clock_face, side_card, wake_for_tick};
use draft::{Draft, Tapped};
pub use draft::{Refusal, must_pass};
pub use feedback::{mark_ending, mark_turn};
pub use geometry::{board_style, empty_board, legends, miniature};
use millstone_rules::{Board, Game, Point, Points, Position, Turn};
use millstone_view::{Action, Haptic, Keystroke, Side as ViewSide, Sound};
pub use picture::{position_picture, trace};
use queue::Queue;
pub use spotlight::Spotlight;
pub use status::Headline;

use crate::services::context::Context;

/// Whose move it is, as the person holding the device sees it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Theirs to make.
    ToPlay,
    /// The opponent's.
    Waiting,
    /// The opponent's, and the player may queue a turn meanwhile.
    Queueing,
    /// Nobody's: the game is over, paused or only being shown.
    Watching,
}

/// A finger or a mouse button that is down on the board.
#[derive(Clone, Copy)]
struct Touch {
    /// The stone that it picked up as it came down.
    carried: Option<Point>,
    /// The point that it is nearest to, while it is over the board.
    over: Option<Point>,
}

/// All that is on the table besides the game. Call [`Table::clear`] whenever the game changes.
#[derive(Default)]
pub struct Table {
    draft: Draft,
    queue: Queue,
    touch: Option<Touch>,
    hover: Option<Point>,
    cursor: cursor::Cursor,
    refusal: Option<Refusal>,
    /// The hint, or the better turn, drawn on the board.
    pub suggestion: Option<Turn>,
    /// Whether turns are only being looked at and tried, so that none needs confirming.
    is_exploring: bool,
}

impl Table {
    pub fn for_exploring() -> Table {
        Table { is_exploring: true, ..Table::default() }
    }

    /// Takes any action that is about the board. Returns a legal turn once one is complete.
    pub fn input(
        &mut self,
        action: &Action,
        game: &Game,
        role: Role,
        cx: &mut Context,
    ) -> Option<Turn> {
        let position = game.position();
        self.track(action, position, role);
        if role == Role::Queueing {
            self.enqueue(action, position, cx);
            return None;
        }
        let tapped = self.resolve(action, position)?;
        match role {
            Role::ToPlay => self.settle(tapped, position, cx),
            Role::Waiting => self.settle(Tapped::Refused(Refusal::NotYourTurn), position, cx),
            Role::Queueing | Role::Watching => None,
        }
    }

    /// Outlines a hint, and speaks it.
    pub fn suggest(&mut self, hint: Option<Turn>, game: &Game, cx: &mut Context) {
        self.drop_draft();
        self.suggestion = hint;
        if let Some(turn) = hint {
            cx.announce(cx.text.voice(game.rules()).hint(turn));
        }
    }

    /// Forgets all that belonged to the position before.
    pub fn clear(&mut self) {
        self.drop_draft();
        self.suggestion = None;
    }

    /// Drops the half-made or queued turn, and says whether there was one.
    pub fn drop_draft(&mut self) -> bool {
        let had_draft = self.has_draft();
        (self.draft, self.touch, self.refusal) = (Draft::Empty, None, None);
        self.queue = Queue::Empty;
        had_draft
    }

    pub fn has_draft(&self) -> bool {
        self.draft != Draft::Empty || self.queue != Queue::Empty
    }

    pub fn awaits_confirmation(&self) -> bool {
        self.draft.unconfirmed().is_some()
    }

    /// A hint has the board to itself, but a review sets the better turn beside the played one.
    fn is_hinting(&self) -> bool {
        self.suggestion.is_some() && !self.is_exploring
    }

    /// The keyboard's place on the board, while it is shown.
    pub fn cursor(&self) -> Option<Point> {
        self.cursor.shown()
    }

    pub fn is_carrying(&self) -> bool {
        self.touch.is_some_and(|touch| touch.carried.is_some())
    }

    /// Why the latest tap was refused.
    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }

    /// Follows the finger, the pointer and the cursor, none of which commits anything.
    fn track(&mut self, action: &Action, position: &Position, role: Role) {
        let board = position.board();
        let at = |index: Option<i32>| point_at(board, index?);
        match *action {
            Action::Press { point } => {
                let over = at(Some(point));
                let carried = over.filter(|&point| match role {
                    Role::ToPlay => self.draft.would_lift(position, point),
                    Role::Queueing => queue::can_lift(position, point),
                    Role::Waiting | Role::Watching => false,
                });
                self.touch = Some(Touch { carried, over });
                self.cursor.hide();
            }
            Action::Drag { point } => {
                self.touch = self.touch.map(|touch| Touch { over: at(point), ..touch });
            }
            Action::Hover { point } => self.hover = at(point),
            Action::Key { ref stroke } => self.cursor.step(board, stroke),
            Action::FocusBoard { focused } => self.cursor.focus(board, focused),
            Action::Cancel => _ = self.drop_draft(),
            _ => {}
        }
    }

    /// What `action` makes of the half-made turn, if it is one that acts on a point.
    fn resolve(&mut self, action: &Action, position: &Position) -> Option<Tapped> {
        Some(match action {
            Action::Pass if must_pass(position) => Tapped::Confirmed(Turn::Pass),
            Action::PlayHint => Tapped::Confirmed(self.suggestion?),
            Action::ConfirmTurn => Tapped::Confirmed(self.draft.unconfirmed()?),
            _ => match self.gesture(action, position)? {
                (Some(from), to) => draft::slide(position, from, to),
                (None, point) => self.draft.tap(position, point),
            },
        })
    }

    /// The point on which `action` acts, after the one from which it has dragged a stone.
    fn gesture(&mut self, action: &Action, position: &Position) -> Option<(Option<Point>, Point)> {
        let board = position.board();
        match *action {
            Action::Release { point } => {
                let (touch, to) = (self.touch.take()?, point_at(board, point?)?);
                Some((touch.carried.filter(|&from| from != to), to))
            }
            Action::Tap { point } => Some((None, point_at(board, point)?)),
            Action::Key { stroke: Keystroke::Enter } => Some((None, self.cursor.shown()?)),
            _ => None,
        }
    }

    fn settle(&mut self, tapped: Tapped, position: &Position, cx: &mut Context) -> Option<Turn> {
        let voice = cx.text.voice(position.rules());
        self.refusal = None;
        match tapped {
            Tapped::Completed(turn) if cx.saves.preferences.confirm_turns && !self.is_exploring => {
                return self.settle(Tapped::Drafted(Draft::Unconfirmed(turn)), position, cx);
            }
            Tapped::Completed(turn) | Tapped::Confirmed(turn) => return Some(turn),
            Tapped::Drafted(draft) => {
                self.draft = draft;
                let turn = draft.unconfirmed().map(|turn| voice.hint(turn));
                let task = self.instruction(position, "spoken", voice);
                turn.into_iter().chain([task]).for_each(|words| cx.announce(words));
                cx.feel(Haptic::Light);
                if draft.step().is_some() {
                    cx.play(Sound::Place);
                }
            }
            Tapped::Refused(refusal) => {
                self.refusal = Some(refusal);
                cx.announce(status::explain(refusal, voice));
                cx.feel(Haptic::Refusal);
                cx.play(Sound::Refuse);
            }
        }
        None
    }
}

pub const fn view_side(side: millstone_rules::Side) -> ViewSide {
    match side {
        millstone_rules::Side::White => ViewSide::White,
        millstone_rules::Side::Black => ViewSide::Black,
    }
}

pub const fn rules_side(side: ViewSide) -> millstone_rules::Side {
    match side {
        ViewSide::White => millstone_rules::Side::White,
        ViewSide::Black => millstone_rules::Side::Black,
    }
}

/// A point as frames and actions number it.
const fn index(point: Point) -> i32 {
    point.index() as i32
}

pub fn point_at(board: &Board, index: i32) -> Option<Point> {
    board.point_at(index.try_into().ok()?)
}

fn indices(points: Points) -> Vec<i32> {
    points.iter().map(index).collect()
}
