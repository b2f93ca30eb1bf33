//! Where a position lies in its table.
//!
//! A table has one block for each way to set out the waiting side's kukris, symmetry aside, and in
//! it one place for each way to add the mover's. So all that the mover can do stays in one block.

use std::{
    array, fmt,
    sync::{LazyLock, OnceLock},
};

use millstone_engine::lab::{SYMMETRIES, image};
use millstone_rules::Points;

pub const POINTS: u32 = 24;
pub const FEWEST: u32 = 3;
pub const MOST: u32 = 9;

const HALF: u32 = POINTS / 2;

/// What the low half of a set adds to its rank, and what the high half adds above so many points.
static RANKS: LazyLock<Vec<[u32; 1 << HALF]>> = LazyLock::new(|| {
    let part = |bits: u32, below: u32| {
        let points = Points::from_bits(bits).iter().zip(below + 1..);
        points.map(|(point, nth)| choose(point.index() as u32, nth) as u32).sum()
    };
    let high = (0..=HALF).map(|below| array::from_fn(|bits| part((bits as u32) << HALF, below)));
    [array::from_fn(|bits| part(bits as u32, 0))].into_iter().chain(high).collect()
});

static SETS: [OnceLock<Sets>; MOST as usize + 1] = [const { OnceLock::new() }; _];

/// How many kukris the side to move has, and how many the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sizes {
    pub mover: u32,
    pub waiting: u32,
}

/// The kukris of a position in which both hands are empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stones {
    pub mover: Points,
    pub waiting: Points,
}

/// Every set of so many points.
pub struct Sets {
    /// In the order of their bits, which is that of their [`rank`].
    all: Vec<Points>,
    /// For each of them, its shape and a symmetry that turns it into that.
    shape_of: Vec<(u32, u8)>,
    pub shapes: Vec<Shape>,
}

/// The least of the sets that the board's symmetries turn into each other.
pub struct Shape {
    pub points: Points,
    /// The symmetries, other than the identity, that leave it as it is.
    pub kept_by: Vec<usize>,
}

impl Sizes {
    /// Every table with up to `most` kukris a side, each after those that its captures lead to.
    pub fn up_to(most: u32) -> impl Iterator<Item = Sizes> {
        let pairs = (FEWEST..=most).flat_map(|more| (FEWEST..=more).map(move |less| (more, less)));
        pairs.flat_map(|(mover, waiting)| Sizes { mover, waiting }.with_reverse())
    }

    pub fn reversed(self) -> Sizes {
        Sizes { mover: self.waiting, waiting: self.mover }
    }

    /// The one or two tables between which play goes until a kukri is taken.
    pub fn with_reverse(self) -> Vec<Sizes> {
        if self == self.reversed() { vec![self] } else { vec![self, self.reversed()] }
    }

    pub fn block_len(self) -> usize {
        choose(POINTS - self.waiting, self.mover)
    }

    pub fn table_len(self) -> usize {
        Sets::of(self.waiting).shapes.len() * self.block_len()
    }

    /// The position at `index` of this table.
    pub fn stones_at(self, index: usize) -> Stones {
        let waiting = Sets::of(self.waiting).shapes[index / self.block_len()].points;
        Stones { mover: Sets::of(self.mover).around(waiting, index % self.block_len()), waiting }
    }
}

impl fmt::Display for Sizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}v{}", self.mover, self.waiting)
    }
}

impl Stones {
    pub fn sizes(self) -> Sizes {
        Sizes { mover: self.mover.len(), waiting: self.waiting.len() }
    }

    /// Its place in the table of its sizes.
    pub fn index(self) -> usize {
        let sets = Sets::of(self.waiting.len());
        let (block, symmetry) = sets.shape_of(self.waiting);
        let mover = squeeze(image(self.mover, symmetry), sets.shapes[block].points);
        block * self.sizes().block_len() + rank(mover)
    }
}

impl Sets {
    pub fn of(size: u32) -> &'static Sets {
        SETS[size as usize].get_or_init(|| Sets::new(size))
    }

    fn new(size: u32) -> Sets {
        let all = (0..1 << POINTS).map(Points::from_bits).filter(|set| set.len() == size).collect();
        let mut sets = Sets { all, shape_of: Vec::new(), shapes: Vec::new() };
        for &set in &sets.all {
            let images = (0..SYMMETRIES).map(|symmetry| (image(set, symmetry), symmetry));
            let (least, symmetry) = images.min().expect("the identity");
            let shape = if least == set {
                let kept_by = (1..SYMMETRIES).filter(|&other| image(set, other) == set).collect();
                sets.shapes.push(Shape { points: set, kept_by });
                sets.shapes.len() as u32 - 1
            } else {
                sets.shape_of[rank(least.bits())].0
            };
            sets.shape_of.push((shape, symmetry as u8));
        }
        sets
    }

    /// The number of the shape of `set`, and a symmetry that turns `set` into it.
    #[inline]
    pub fn shape_of(&self, set: Points) -> (usize, usize) {
        let (shape, symmetry) = self.shape_of[rank(set.bits())];
        (shape as usize, symmetry.into())
    }

    /// The set at `place` among those that keep off `taken`.
    #[inline]
    pub fn around(&self, taken: Points, place: usize) -> Points {
        let make_room = |bits: u32, point| bits + (bits & !(Points::from(point).bits() - 1));
        Points::from_bits(taken.iter().fold(self.all[place].bits(), make_room))
    }
}

impl Shape {
    /// Whether `others` is the first of the ways to add them to this shape that are all one position.
    #[inline]
    pub fn is_first_way(&self, others: Points) -> bool {
        self.kept_by.iter().all(|&symmetry| image(others, symmetry) >= others)
    }
}

/// The bits of `set`, as they are once the points `taken` are cut out of the board.
#[inline]
pub fn squeeze(set: Points, taken: Points) -> u32 {
    let close_gap = |bits: u32, point| bits + (bits & (Points::from(point).bits() - 1));
    taken.iter().fold(set.bits(), close_gap) >> taken.len()
}

/// How many lesser numbers have as many bits set.
#[inline]
pub fn rank(bits: u32) -> usize {
    let [low, high] = [bits, bits >> HALF].map(|half| half as usize % (1 << HALF));
    (RANKS[0][low] + RANKS[1 + low.count_ones() as usize][high]) as usize
}

#[inline]
fn choose(from: u32, count: u32) -> usize {
    const PASCAL: [[u32; POINTS as usize + 1]; POINTS as usize + 1] = {
        let (mut rows, mut row) = ([[0; _]; _], 0);
        while row <= POINTS as usize {
            rows[row][0] = 1;
            let mut column = 1;
            while column <= row {
                rows[row][column] = rows[row - 1][column - 1] + rows[row - 1][column];
                column += 1;
            }
            row += 1;
        }
        rows
    };
    PASCAL[from as usize][count as usize] as usize
}
