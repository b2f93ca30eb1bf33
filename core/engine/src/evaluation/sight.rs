//! What a large network sees: windows as a small one does, and a few things that those show badly.

use millstone_rules::{ClosingSlides, Points, Position, Rules, Slide};

use super::{Inputs, Layout, Patterns, windows};

/// The rows for threats: up to three for each side, whether each has one put off, and whether
/// the side to move can step into one of the other's.
const MOST_THREATS: usize = 3;
const THREAT_ROWS: usize = (MOST_THREATS + 1) * (MOST_THREATS + 1) * 8;
/// For one side in Dara: no ban, or each square and direction.
const BAN_ROWS: usize = 1 + 30 * 4;
/// Three while placing, and then with many stones or few, one for each answer to who can capture.
const DARA_STAGES: usize = 3 + 2 * 4;
/// Ten while placing, two with a side flying, five by the many kukris that are left, and six by
/// the few and who has more.
const MORRIS_STAGES: usize = 10 + 2 + 5 + 6;
/// Morris has patterns for placing, for sliding with at least this many kukris, and for the rest.
const MANY_KUKRIS: usize = 14;
const MORRIS_SETS: usize = 3;

/// Which rows of a large network's weights a position selects.
#[derive(Debug)]
pub struct Sight {
    layout: Layout,
    is_dara: bool,
}

impl Sight {
    /// For Dara, or for standard Morris.
    pub fn of(rules: Rules) -> Sight {
        let layout = Layout::with(Patterns::new(windows::large(rules)));
        Sight { layout, is_dara: rules.morris_board().is_none() }
    }

    /// How many rows of weights the network has.
    pub fn rows(&self) -> usize {
        match self.is_dara {
            true => self.layout.rows() + 2 * THREAT_ROWS + 2 * BAN_ROWS,
            false => self.layout.rows_with(MORRIS_SETS) + 2 * MORRIS_STAGES,
        }
    }

    /// How many stages a game has, each with a second layer of its own.
    pub fn stages(&self) -> usize {
        if self.is_dara { DARA_STAGES } else { MORRIS_STAGES }
    }

    /// The rows that `position` selects.
    #[inline(always)]
    pub fn inputs(&self, position: &Position) -> Inputs {
        if self.is_dara {
            see_dara(&self.layout, position)
        } else {
            see_morris(&self.layout, position)
        }
    }
}

/// Threats and bans reach further than any window.
#[inline(always)]
fn see_dara(layout: &Layout, position: &Position) -> Inputs {
    let (mut inputs, first) = (layout.inputs(position), layout.rows());
    let (us, them) = (position.mover(), !position.mover());
    let moving = position.hand(us) + position.hand(them) == 0;
    let (ours, theirs) = (position.closing_slides(us), position.closing_slides(them));
    inputs.push(first + usize::from(moving) * THREAT_ROWS + threats(position, ours, theirs));
    let first = first + 2 * THREAT_ROWS;
    inputs.push(first + position.last_slide(us).map_or(0, ban));
    inputs.push(first + BAN_ROWS + position.last_slide(them).map_or(0, ban));
    if moving {
        let many = position.remaining(us) + position.remaining(them) >= 18;
        inputs.stage = 3 + 4 * usize::from(many) + 2 * any(ours.allowed) + any(theirs.allowed);
    }
    inputs
}

/// The window around a point shows who can close a mill there, but none shows the parity.
#[inline(always)]
fn see_morris(layout: &Layout, position: &Position) -> Inputs {
    let (us, them) = (position.mover(), !position.mover());
    let (own, enemy) = (position.remaining(us) as usize, position.remaining(them) as usize);
    let (set, stage) = match (usize::from(position.hand(us) + position.hand(them)), own + enemy) {
        (13.., _) => (0, 0),
        (9.., _) => (0, 1),
        (in_hand @ 1.., _) => (0, 1 + in_hand),
        _ if own == 3 => (2, 10),
        _ if enemy == 3 => (2, 11),
        (0, all @ MANY_KUKRIS..) => (1, 12 + all - MANY_KUKRIS),
        (0, all) => (2, 17 + 3 * usize::from(all < 11) + (own.cmp(&enemy) as isize + 1) as usize),
    };
    let mut inputs = layout.inputs_from(position, set);
    inputs.stage = stage;
    inputs.push(layout.rows_with(MORRIS_SETS) + 2 * stage + parity(position.empty()));
    inputs
}

/// Colour the standard Morris board so that neighbours differ. Every slide then changes whether
/// an odd number of `points` are dark, which decides who runs out of moves first.
#[inline(always)]
pub fn parity(points: Points) -> usize {
    const DARK: Points = Points::from_bits(0b1010_1010_1010_0101_0101_0101);
    (points & DARK).len() as usize % 2
}

#[inline(always)]
fn threats(position: &Position, ours: ClosingSlides, theirs: ClosingSlides) -> usize {
    let count = |threats: ClosingSlides| (threats.allowed.len() as usize).min(MOST_THREATS);
    let beside =
        theirs.allowed.first().map_or(Points::NONE, |gap| position.board().neighbours(gap));
    let can_block = any(beside & position.stones(position.mover()));
    let counts = count(ours) * (MOST_THREATS + 1) + count(theirs);
    8 * counts + 4 * any(ours.put_off) + 2 * any(theirs.put_off) + can_block
}

#[inline(always)]
fn any(points: Points) -> usize {
    usize::from(!points.is_empty())
}

#[inline(always)]
fn ban(Slide { from, to }: Slide) -> usize {
    let is_along_rank = from.index().abs_diff(to.index()) == 1;
    1 + 4 * to.index() + 2 * usize::from(is_along_rank) + usize::from(from < to)
}
