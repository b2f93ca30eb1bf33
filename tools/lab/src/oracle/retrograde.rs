//! Retrograde analysis: from the finished games backwards, one turn at a time.
//!
//! A distance counts the turns of both sides to the end. The winner makes the last one, so an odd
//! distance is a win for the side to move.

use std::array;

use millstone_engine::lab::image;
use millstone_rules::{Board, Point, Points, Rules};
use rayon::prelude::*;

use super::{
    DRAW, Oracle,
    index::{FEWEST, Sets, Shape, Sizes, Stones, rank, squeeze},
};

/// For each block of a table, where the mover's kukris stand after turns whose result is now known.
type News = Vec<Vec<Points>>;

/// A table that is being solved.
struct Table {
    sizes: Sizes,
    /// The quickest win found so far, or else the slowest loss.
    distances: Vec<u8>,
    /// How many of each position's moves are not known to lose.
    open: Vec<u8>,
    /// For each block, the distances at which it may have results to pass on.
    due: Vec<[bool; 256]>,
}

/// The part of a [`Table`] in which the waiting side stands as `shape`.
struct Block<'a> {
    board: &'static Board,
    sizes: Sizes,
    shape: &'static Shape,
    distances: &'a mut [u8],
    open: &'a mut [u8],
    due: &'a mut [bool; 256],
}

/// Solves `sizes` and its reverse. `oracle` must hold the tables that their captures lead to.
pub fn solve(sizes: Sizes, oracle: &Oracle) -> Vec<(Sizes, Vec<u8>)> {
    let begun = sizes.with_reverse().into_iter().map(|sizes| Table::begin(sizes, oracle));
    let mut tables: Vec<_> = begun.collect();
    for distance in 0..DRAW - 1 {
        for (from, to) in (0..tables.len()).zip((0..tables.len()).rev()) {
            if tables[from].due.iter().any(|due| due[usize::from(distance)]) {
                let news = tables[from].settled_at(distance);
                tables[to].learn(&news, distance);
            }
        }
    }
    tables.into_iter().map(Table::finish).collect()
}

impl Table {
    /// Knows how many moves each position has, and what those that capture lead to.
    fn begin(sizes: Sizes, oracle: &Oracle) -> Table {
        let mut table = Table {
            sizes,
            distances: vec![0; sizes.table_len()],
            open: vec![0; sizes.table_len()],
            due: vec![[false; 256]; Sets::of(sizes.waiting).shapes.len()],
        };
        table.blocks().for_each(|mut block| block.begin(oracle));
        table
    }

    /// The positions that are settled at `distance`, as the reverse table sees them.
    fn settled_at(&mut self, distance: u8) -> Vec<News> {
        let sets = Sets::of(self.sizes.mover);
        let share = self.due.len().div_ceil(2 * rayon::current_num_threads());
        let no_news = || vec![Vec::new(); sets.shapes.len()];
        let news = self.blocks().fold_chunks(share, no_news, |mut news: News, block| {
            block.for_each_settled(distance, |Stones { mover, waiting }| {
                let (shape, symmetry) = sets.shape_of(mover);
                let (list, moved) = (&mut news[shape], image(waiting, symmetry));
                let start = list.len();
                list.push(moved);
                for twin in sets.shapes[shape].kept_by.iter().map(|&other| image(moved, other)) {
                    if !list[start..].contains(&twin) {
                        list.push(twin);
                    }
                }
            });
            news
        });
        news.collect()
    }

    fn learn(&mut self, news: &[News], distance: u8) {
        self.blocks().enumerate().for_each(|(index, mut block)| {
            if news.iter().all(|news| news[index].is_empty()) {
                return;
            }
            let bits = block.squeezed_points();
            for &moved in news.iter().flat_map(|news| &news[index]) {
                // A kukri that arrived in a mill would have taken one.
                block.take_back(moved, moved - block.board.lined_up(moved), distance, &bits);
            }
        });
    }

    fn finish(mut self) -> (Sizes, Vec<u8>) {
        for (distance, &open) in self.distances.iter_mut().zip(&self.open) {
            *distance = if is_settled(*distance, open) { *distance } else { DRAW };
        }
        (self.sizes, self.distances)
    }

    fn blocks(&mut self) -> impl IndexedParallelIterator<Item = Block<'_>> {
        let (board, sizes, len) = (Rules::MORRIS.board(), self.sizes, self.sizes.block_len());
        let (distances, open) = (self.distances.par_chunks_mut(len), self.open.par_chunks_mut(len));
        let parts = (&Sets::of(sizes.waiting).shapes, distances, open, &mut self.due);
        parts.into_par_iter().map(move |(shape, distances, open, due)| Block {
            board,
            sizes,
            shape,
            distances,
            open,
            due,
        })
    }
}

impl Block<'_> {
    fn begin(&mut self, oracle: &Oracle) {
        let (sets, waiting) = (Sets::of(self.sizes.mover), self.shape.points);
        let mut closed = Vec::new();
        for place in 0..self.open.len() {
            let mover = sets.around(waiting, place);
            self.open[place] = mover.iter().map(|from| self.reach(mover, from).len() as u8).sum();
            if !self.board.lined_up(mover).is_empty() {
                closed.push(mover);
            }
        }
        self.due[0] = self.open.contains(&0);

        let distances = self.best_captures(&closed, oracle);
        let bits = self.squeezed_points();
        for (moved, distance) in closed.into_iter().zip(distances).filter(|it| it.1 != DRAW) {
            self.take_back(moved, self.board.lined_up(moved), distance, &bits);
        }
    }

    /// For each way to stand with a mill just `closed`, the distance that the best capture leaves.
    fn best_captures(&self, closed: &[Points], oracle: &Oracle) -> Vec<u8> {
        let after = Sizes { mover: self.sizes.waiting - 1, waiting: self.sizes.mover };
        if after.mover < FEWEST {
            return vec![0; closed.len()];
        }
        let (table, victims) = (oracle.table(after).expect("it comes first"), self.shape.points);
        let exposed = victims - self.board.lined_up(victims);
        let capturable = if exposed.is_empty() { victims } else { exposed };
        // The places are all worked out before any is read, so that the waits for memory overlap.
        let (sets, mut places) = (Sets::of(after.waiting), Vec::new());
        for &moved in closed {
            let (block, symmetry) = sets.shape_of(moved);
            let turned = |set| squeeze(image(set, symmetry), sets.shapes[block].points);
            let (start, all) = (block * after.block_len(), turned(victims));
            let taken = Points::from_bits(turned(capturable)).iter();
            places.extend(taken.map(|taken| start + rank(all ^ Points::from(taken).bits())));
        }
        let distances: Vec<_> = places.into_iter().map(|place| table[place]).collect();
        let best = |choices: &[u8]| choices.iter().copied().min_by_key(|&it| worth(it));
        distances.chunks(capturable.len() as usize).filter_map(best).collect()
    }

    fn for_each_settled(&self, distance: u8, mut visit: impl FnMut(Stones)) {
        if !self.due[usize::from(distance)] {
            return;
        }
        let (sets, waiting) = (Sets::of(self.sizes.mover), self.shape.points);
        let places = memchr::memchr_iter(distance, self.distances);
        for place in places.filter(|&place| is_settled(distance, self.open[place])) {
            let mover = sets.around(waiting, place);
            if self.shape.is_first_way(mover) {
                visit(Stones { mover, waiting });
            }
        }
    }

    /// Tells each position from which one of `arrivals` could come to make `moved` that this leaves
    /// the opponent `distance` from the end.
    #[inline]
    fn take_back(&mut self, moved: Points, arrivals: Points, distance: u8, bits: &[u32; 32]) {
        let squeezed: u32 = moved.iter().map(|point| bits[point.index()]).sum();
        let (ours, wins) = (distance + 1, distance.is_multiple_of(2));
        for to in arrivals {
            for from in self.reach(moved, to) {
                let place = rank(squeezed ^ bits[to.index()] ^ bits[from.index()]);
                let (known, open) = (&mut self.distances[place], &mut self.open[place]);
                *known = match (*known % 2 == 1, wins) {
                    (true, true) => ours.min(*known),
                    (true, false) => *known,
                    (false, true) => ours,
                    (false, false) => ours.max(*known),
                };
                *open -= u8::from(!wins);
                self.due[usize::from(*known)] |= wins | (*open == 0);
            }
        }
    }

    /// Where the one of `mover` on `point` can go, or can have come from.
    #[inline]
    fn reach(&self, mover: Points, point: Point) -> Points {
        let flies = self.sizes.mover == FEWEST;
        let near = if flies { self.board.points() } else { self.board.neighbours(point) };
        near - mover - self.shape.points
    }

    /// The bit of each free point, once the waiting side's are cut out.
    fn squeezed_points(&self) -> [u32; 32] {
        let free = self.board.points() - self.shape.points;
        array::from_fn(|index| squeeze(Points::from_bits(1 << index) & free, self.shape.points))
    }
}

/// One move that wins makes a win. A loss needs every move to lose.
fn is_settled(distance: u8, open: u8) -> bool {
    distance % 2 == 1 || open == 0
}

/// Orders distances as the side to move likes them, the worst first.
#[inline]
pub fn worth(distance: u8) -> i32 {
    match distance {
        DRAW => 0,
        _ if distance % 2 == 1 => i32::from(DRAW - distance),
        _ => -i32::from(DRAW - distance),
    }
}
