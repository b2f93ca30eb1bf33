use arrayvec::ArrayVec;

use super::{
    Phase, Position,
    dara::{self, Rows},
};
use crate::{Board, Point, Points, Side, Slide, Turn, properties::Flag};

/// The legal turns of a position. No side has more than 48 slides, each with 12 stones to take,
/// or in Lasker Morris 32 slides and 24 placements, each with 10.
pub type Turns = ArrayVec<Turn, { 48 * 12 }>;

/// The points on which one side can close a line by sliding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClosingSlides {
    /// Where it may do so at once.
    pub allowed: Points,
    /// Where only a ban on going back stops it.
    pub put_off: Points,
}

/// Where one stone may go, and on which of those points it captures.
struct Reach {
    all: Points,
    capturing: Points,
}

impl Position {
    /// Every legal turn, in a fixed order; none once [`Position::outcome`] is settled.
    #[inline]
    pub fn turns(&self) -> Turns {
        let mut turns = Turns::new();
        self.for_each_turn(|turn| turns.push(turn));
        turns
    }

    /// Visits [`Position::turns`] without collecting them.
    #[inline]
    pub fn for_each_turn(&self, mut visit: impl FnMut(Turn)) {
        if self.passes >= 2 || self.reduced_side().is_some() {
            return;
        }
        let mut reached = Points::NONE;
        match self.phase(self.mover) {
            Phase::Pairing => {
                let empty = self.empty();
                for first in empty {
                    let later = empty.iter().filter(|&second| first < second);
                    later.for_each(|second| visit(Turn::Pair(first, second)));
                }
            }
            Phase::Placing => {
                let place = |to| Turn::Place { to, capture: None };
                reached = self.visit_reach(self.placing_reach(), place, &mut visit);
            }
            Phase::Sliding | Phase::Flying => {}
        }
        if self.may_move(self.mover) {
            let gaps = self.gaps();
            for from in self.stones[self.mover] {
                let step = |to| Turn::Move { from, to, capture: None };
                reached |= self.visit_reach(self.moving_reach(from, gaps), step, &mut visit);
            }
        }
        if self.flags.has(Flag::PassesWhenBlocked) && reached.is_empty() {
            visit(Turn::Pass);
        }
    }

    /// The enemy stones from which the side to move chooses when it closes a line.
    #[inline]
    pub fn capturable(&self) -> Points {
        let enemies = self.stones[!self.mover];
        if !self.flags.has(Flag::LinesProtect) {
            return enemies;
        }
        let exposed = enemies - self.board().lined_up(enemies);
        if exposed.is_empty() { enemies } else { exposed }
    }

    /// The points on which the side to move could arrive and capture.
    #[inline]
    pub fn capturing_points(&self) -> Points {
        match self.phase(self.mover) {
            _ if self.stones[!self.mover].is_empty() => Points::NONE,
            Phase::Pairing => Points::NONE,
            // A slide closes no line that a stone from the hand would not close.
            Phase::Placing => self.placing_reach().capturing,
            Phase::Sliding => self.closing_slides(self.mover).allowed,
            Phase::Flying => {
                let (gaps, stones) = (self.gaps(), self.stones[self.mover].iter());
                stones.map(|from| self.moving_reach(from, gaps).capturing).collect()
            }
        }
    }

    /// The points on which a slide by `side` would close a line, whichever side is to move and as
    /// if sliding had begun.
    #[inline(always)]
    pub fn closing_slides(&self, side: Side) -> ClosingSlides {
        let (own, empty) = (self.stones[side], self.empty());
        let (allowed, all) = if self.morris_board.is_none() {
            let banned = self.last_slides[side].filter(|_| self.flags.has(Flag::BansGoingBack));
            (dara::closing_slides(own, banned) & empty, dara::closing_slides(own, None) & empty)
        } else {
            let (board, mut allowed, mut all) = (self.board(), Points::NONE, Points::NONE);
            for gap in board.closers(own) & empty {
                for from in board.neighbours(gap) & own {
                    let closed = board.closers(own - from) & gap.into();
                    all |= closed;
                    allowed |= closed - self.banned_return_of(side, from);
                }
            }
            (allowed, all)
        };
        ClosingSlides { allowed, put_off: all - allowed }
    }

    /// Whether the side to move has a turn that captures.
    #[inline]
    pub fn can_capture(&self) -> bool {
        !self.capturing_points().is_empty()
    }

    /// The points to which the stone on `from` may slide, whichever side is to move and as if
    /// sliding had begun. A flight is no slide, and an empty point has none.
    ///
    /// ```
    /// use millstone_rules::{Points, Position, Rules};
    ///
    /// // The stone on d4 has come from e4, and on d5 it would make four.
    /// let text = "WWW.../...W../...B../BB..../...... b 0 0 1 e4-d4 -";
    /// let position = Position::read(Rules::Dara, text)?;
    /// let point = |name| position.board().point(name).unwrap();
    /// assert_eq!(position.slides_from(point("d4")), Points::from(point("c4")));
    /// # Ok::<(), millstone_rules::PositionError>(())
    /// ```
    pub fn slides_from(&self, from: Point) -> Points {
        let Some(side) = self.owner(from) else { return Points::NONE };
        let steps = self.board().neighbours(from) & self.empty();
        steps - self.banned_return_of(side, from) - self.banned_fours(self.stones[side] - from)
    }

    /// Counts the sequences of exactly `depth` turns, making every one of them.
    pub fn perft(&self, depth: u32) -> u64 {
        let mut count = 0;
        match depth {
            0 => count = 1,
            1 => self.for_each_turn(|turn| {
                std::hint::black_box(&self.after(turn));
                count += 1;
            }),
            _ => self.for_each_turn(|turn| count += self.after(turn).perft(depth - 1)),
        }
        count
    }

    /// Whether the side to move has only sliding left, and nowhere to slide. The ban between mills
    /// never decides it, since a stone of the other mill can slide to the banned point.
    #[inline]
    pub(super) fn is_blocked(&self) -> bool {
        let (board, empty) = (self.board(), self.empty());
        self.phase(self.mover) == Phase::Sliding
            && self.stones[self.mover]
                .iter()
                .all(|from| (board.neighbours(from) & empty).is_empty())
    }

    /// Whether a stone arriving on `to`, having left `from`, must capture.
    pub(super) fn must_capture(&self, from: Option<Point>, to: Point) -> bool {
        let reach =
            from.map_or_else(|| self.placing_reach(), |from| self.moving_reach(from, self.gaps()));
        reach.capturing.contains(to) && !self.capturable().is_empty()
    }

    #[inline(always)]
    fn visit_reach(
        &self,
        reach: Reach,
        step: impl Fn(Point) -> Turn,
        visit: &mut impl FnMut(Turn),
    ) -> Points {
        let mut plain = reach.all;
        if !reach.capturing.is_empty() && !self.stones[!self.mover].is_empty() {
            plain = plain - reach.capturing;
            let targets = self.capturable();
            for to in reach.capturing {
                targets.iter().for_each(|taken| visit(step(to).with_capture(Some(taken))));
            }
        }
        plain.iter().for_each(|to| visit(step(to)));
        reach.all
    }

    #[inline]
    fn placing_reach(&self) -> Reach {
        if self.hands[self.mover] == 0 {
            return Reach::NOWHERE;
        }
        let own = self.stones[self.mover];
        let all = self.empty() - self.banned_fours(own);
        if self.flags.has(Flag::PlacingCaptures) {
            Reach { all, capturing: self.board().closers(own) & all }
        } else {
            Reach { all, ..Reach::NOWHERE }
        }
    }

    /// The empty points that would complete a line of the mover's if no stone had to leave for it.
    #[inline]
    fn gaps(&self) -> Points {
        let own = self.stones[self.mover];
        // Both arms find the same points, but on a grid shifting is quicker than trying each line.
        match self.morris_board {
            None => Rows::joining(own).three_or_more & self.empty(),
            Some(_) => self.board().closers(own) & self.empty(),
        }
    }

    #[inline(always)]
    fn moving_reach(&self, from: Point, gaps: Points) -> Reach {
        let mut all = self.empty();
        if self.phase(self.mover) != Phase::Flying {
            all = all & self.board().neighbours(from);
        }
        all = all - self.banned_return(from);
        if (all & gaps).is_empty() {
            return Reach { all, ..Reach::NOWHERE };
        }
        let others = self.stones[self.mover] - from;
        if !self.flags.has(Flag::BansFourInLine) {
            return Reach { all, capturing: self.board().closers(others) & all };
        }
        let rows = Rows::joining(others);
        all = all - rows.four_or_more;
        Reach { all, capturing: rows.three_or_more & all }
    }

    /// The square to which the mover's stone on `stone` may not go straight back.
    #[inline]
    pub fn banned_return(&self, stone: Point) -> Option<Point> {
        self.banned_return_of(self.mover, stone)
    }

    #[inline]
    fn banned_return_of(&self, side: Side, stone: Point) -> Option<Point> {
        let Slide { from, to } = self.last_slides[side]?;
        let is_banned = to == stone
            && (self.flags.has(Flag::BansGoingBack)
                || joins_mills(self.board(), self.stones[side], Slide { from, to }));
        is_banned.then_some(from)
    }

    /// The points on which one more stone would make a forbidden four with `stones`.
    #[inline]
    pub(super) fn banned_fours(&self, stones: Points) -> Points {
        if self.flags.has(Flag::BansFourInLine) {
            Rows::joining(stones).four_or_more
        } else {
            Points::NONE
        }
    }
}

/// Whether the one of `stones` that made the slide stands in a mill, and would close one by going
/// back.
#[cold]
fn joins_mills(board: &Board, stones: Points, Slide { from, to }: Slide) -> bool {
    let closers = board.closers(stones - to);
    closers.contains(to) && closers.contains(from)
}

impl Reach {
    const NOWHERE: Reach = Reach { all: Points::NONE, capturing: Points::NONE };
}
