mod check;
mod dara;
mod generate;
mod setup;
mod text;

pub use check::IllegalTurn;
pub use generate::{ClosingSlides, Turns};
pub use setup::{PositionError, Setup};

use crate::{
    Board, BySide, Draw, MorrisBoard, Outcome, Point, Points, Rules, Side, Slide, Symmetry, Turn,
    Victory,
    properties::{Flag, Flags},
};

/// A side with fewer stones than this has lost.
const FEWEST_STONES: u32 = 3;

/// One moment of play. The draws that depend on earlier turns belong to [`crate::Game`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    /// These two follow from the rules. A search asks for them too often to look them up.
    flags: Flags,
    morris_board: Option<MorrisBoard>,
    stones: BySide<Points>,
    hands: BySide<u8>,
    mover: Side,
    quiet: u16,
    passes: u8,
    last_slides: BySide<Option<Slide>>,
}

/// What a side does on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Sets down two stones, under the `pairs` option.
    Pairing,
    /// Sets down one stone, or slides one if the rules [allow it](Rules::slides_while_placing).
    Placing,
    /// Moves a stone to a neighbouring point.
    Sliding,
    /// Moves a stone to any empty point.
    Flying,
}

impl Position {
    /// The empty board, with `first` to move.
    pub fn start(rules: Rules, first: Side) -> Position {
        Position {
            rules,
            flags: rules.properties().flags,
            morris_board: rules.morris_board(),
            stones: BySide::default(),
            hands: BySide::from_fn(|_| rules.stones()),
            mover: first,
            quiet: 0,
            passes: 0,
            last_slides: BySide::default(),
        }
    }

    /// The rules in force.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The board in use.
    #[inline]
    pub fn board(&self) -> &'static Board {
        Board::of(self.morris_board)
    }

    /// The side to move.
    #[inline]
    pub const fn mover(&self) -> Side {
        self.mover
    }

    /// Where the stones of `side` stand.
    #[inline]
    pub fn stones(&self, side: Side) -> Points {
        self.stones[side]
    }

    /// Whose stone stands on `point`.
    pub fn owner(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.stones[side].contains(point))
    }

    /// The points on which no stone stands.
    #[inline]
    pub fn empty(&self) -> Points {
        self.board().points() - self.stones.white - self.stones.black
    }

    /// How many stones `side` has yet to place.
    #[inline]
    pub fn hand(&self, side: Side) -> u8 {
        self.hands[side]
    }

    /// How many stones `side` has on the board and in hand together.
    #[inline]
    pub fn remaining(&self, side: Side) -> u32 {
        self.stones[side].len() + u32::from(self.hands[side])
    }

    /// The turns since the last placement or capture. It stays 0 while stones are in hand, unless
    /// they [may slide](Rules::slides_while_placing) meanwhile.
    #[inline]
    pub const fn quiet(&self) -> u16 {
        self.quiet
    }

    /// The count of [quiet](Position::quiet) turns that draws the game from here.
    #[inline]
    pub fn quiet_limit(&self) -> u16 {
        let at_three = |side| self.remaining(side) == FEWEST_STONES;
        match self.rules.quiet_limit_at_three() {
            Some(limit) if Side::BOTH.into_iter().all(at_three) => limit,
            _ => self.rules.quiet_limit(),
        }
    }

    /// Whether the turn that led here was a pass, so that another would draw.
    #[inline]
    pub const fn follows_pass(&self) -> bool {
        self.passes > 0
    }

    /// The last slide of `side`, if the rules [remember it](Rules::remembers_slides). Whether it
    /// may be undone is for [`Position::banned_return`] to say.
    #[inline]
    pub fn last_slide(&self, side: Side) -> Option<Slide> {
        self.last_slides[side]
    }

    /// What `side` would do if it were to move.
    #[inline]
    pub fn phase(&self, side: Side) -> Phase {
        match self.hands[side] {
            0 if self.flags.has(Flag::WaitsForBothHands) && self.any_in_hand() => Phase::Placing,
            0 if self.flags.has(Flag::AllowsFlying) && self.stones[side].len() == 3 => {
                Phase::Flying
            }
            0 => Phase::Sliding,
            hand if self.flags.has(Flag::OpensWithPairs) && hand == self.rules.stones() => {
                Phase::Pairing
            }
            _ => Phase::Placing,
        }
    }

    /// Whether `side` would be allowed to move a stone on the board, if it were to move.
    #[inline]
    pub fn may_move(&self, side: Side) -> bool {
        match self.phase(side) {
            Phase::Pairing => false,
            Phase::Placing => self.flags.has(Flag::SlidesWhilePlacing),
            Phase::Sliding | Phase::Flying => true,
        }
    }

    /// The win, or the draw by two passes or a full board, that stands on the board.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        if let Some(loser) = self.reduced_side() {
            Some(Outcome::Win(!loser, Victory::Reduced))
        } else if self.flags.has(Flag::PassesWhenBlocked) {
            (self.passes >= 2).then_some(Outcome::Draw(Draw::Passes))
        } else if !self.is_blocked() {
            None
        } else if self.flags.has(Flag::FullBoardDraws) && self.empty().is_empty() {
            Some(Outcome::Draw(Draw::Full))
        } else {
            Some(Outcome::Win(!self.mover, Victory::Blocked))
        }
    }

    /// The position after `turn`, which must be one of [`Position::turns`].
    /// Use [`Position::play`] for a turn from anywhere else.
    #[inline(always)]
    #[must_use]
    pub fn after(&self, turn: Turn) -> Position {
        let (us, them) = (self.mover, !self.mover);
        let mut next = Position { mover: them, passes: 0, ..*self };
        next.stones[us] = (self.stones[us] - turn.origin()) | turn.arrivals();
        next.quiet = if self.any_in_hand() { 0 } else { self.quiet.saturating_add(1) };
        match turn {
            Turn::Place { .. } => next.hands[us] -= 1,
            Turn::Pair(..) => next.hands[us] -= 2,
            Turn::Move { from, to, .. } if self.flags.has(Flag::BansGoingBack) => {
                next.last_slides[us] = Some(Slide { from, to });
            }
            Turn::Move { from, to, capture } if self.flags.has(Flag::BansGoingBackBetweenMills) => {
                next.last_slides[us] = capture.map(|_| Slide { from, to });
            }
            Turn::Move { .. } if self.flags.has(Flag::SlidesWhilePlacing) => {
                next.quiet = self.quiet.saturating_add(1);
            }
            Turn::Move { .. } => {}
            Turn::Pass => next.passes = self.passes + 1,
        }
        if let Some(taken) = turn.capture() {
            next.stones[them] = self.stones[them] - taken;
            next.last_slides[them].take_if(|slide| slide.to == taken);
            next.quiet = 0;
        }
        next
    }

    /// The same position with the other side to move: what that side threatens.
    #[inline]
    #[must_use]
    pub fn with_other_mover(&self) -> Position {
        Position { mover: !self.mover, ..*self }
    }

    /// The same position with the no-progress count at 0.
    #[must_use]
    pub const fn with_quiet_reset(&self) -> Position {
        Position { quiet: 0, ..*self }
    }

    /// The image of this position under one of its board's symmetries.
    #[must_use]
    pub fn mapped(&self, symmetry: &Symmetry) -> Position {
        let image =
            |Slide { from, to }| Slide { from: symmetry.point(from), to: symmetry.point(to) };
        Position {
            stones: BySide::from_fn(|side| symmetry.points(self.stones[side])),
            last_slides: BySide::from_fn(|side| self.last_slides[side].map(image)),
            ..*self
        }
    }

    /// Equal for two positions under the same rules exactly when one repeats the other:
    /// it packs the stones, the hands, the side to move and the no-return bans.
    #[inline]
    pub fn key(&self) -> u128 {
        let of = |side| {
            let slide = |Slide { from, to }| (from.index() * 32 + to.index()) as u64;
            u64::from(self.stones[side].bits())
                | u64::from(self.hands[side]) << 32
                | self.last_slides[side].map_or(0, slide) << 40
                | u64::from(self.mover == side) << 56
        };
        u128::from(of(Side::White)) << 64 | u128::from(of(Side::Black))
    }

    /// [`Position::key`] stirred into 64 bits for hash tables, the same on every machine.
    #[inline]
    pub fn digest(&self) -> u64 {
        let stir = |word: u64| {
            let product = u128::from(word) * 0x9E37_79B9_7F4A_7C15;
            (product >> 64) as u64 ^ product as u64
        };
        let key = self.key();
        stir(stir(stir((key >> 64) as u64) ^ key as u64))
    }

    #[inline]
    fn any_in_hand(&self) -> bool {
        self.hands.white | self.hands.black != 0
    }

    #[inline]
    fn reduced_side(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.remaining(side) < FEWEST_STONES)
    }
}
