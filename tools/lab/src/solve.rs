//! The small table that is built into every engine, with its distances.

use std::{collections::BTreeMap, path::PathBuf};

use millstone_engine::lab::{SYMMETRIES, image, table_key};

use crate::{
    files,
    oracle::{DRAW, FEWEST, Oracle, Sizes, Stones},
};

const STONES: u32 = 4;

/// Each decided position and its distance, by its key.
type Decided = BTreeMap<u64, (Stones, u8)>;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the table
    out: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let decided = decided(&Oracle::solved(STONES));
    for sizes in tables() {
        let (Sizes { mover, waiting }, [(won, win), (lost, loss)]) =
            (sizes, totals(&decided, sizes));
        println!("{mover} v {waiting}: {won} won, {lost} lost; longest win {win}, loss {loss}");
    }
    files::write(&args.out, records(&decided))
}

fn tables() -> [Sizes; 4] {
    [(3, 3), (3, 4), (4, 3), (4, 4)].map(|(mover, waiting)| Sizes { mover, waiting })
}

fn decided(oracle: &Oracle) -> Decided {
    let positions = tables().into_iter().flat_map(|sizes| {
        let distances = oracle.table(sizes).expect("it is solved").iter().enumerate();
        let decided = distances.filter(|&(_, &distance)| distance != DRAW);
        decided.map(move |(index, &distance)| (sizes.stones_at(index), distance))
    });
    positions.map(|found| (table_key(found.0.mover, found.0.waiting), found)).collect()
}

/// The file that the engine embeds. It works out for itself which positions win by one capture.
fn records(decided: &Decided) -> Vec<u8> {
    let is_plain =
        |&(stones, distance): &(Stones, u8)| distance == 1 && stones.waiting.len() == FEWEST;
    let kept = decided.iter().filter(|(_, found)| !is_plain(found));
    let words = kept.map(|(key, &(_, distance))| key << 8 | u64::from(distance));
    words.flat_map(|word| word.to_be_bytes().into_iter().skip(1)).collect()
}

/// How many positions of these sizes are won and the longest win, then the same for losses.
/// Every way to turn the board counts.
fn totals(decided: &Decided, sizes: Sizes) -> [(usize, u8); 2] {
    let mut totals = [(0, 0); 2];
    for &(stones, distance) in decided.values().filter(|(stones, _)| stones.sizes() == sizes) {
        let keeps = |&symmetry: &usize| {
            [stones.mover, stones.waiting].iter().all(|&side| image(side, symmetry) == side)
        };
        let (count, longest) = &mut totals[usize::from(distance % 2 == 0)];
        *count += SYMMETRIES / (0..SYMMETRIES).filter(keeps).count();
        *longest = distance.max(*longest);
    }
    totals
}

#[cfg(test)]
mod tests {
    use millstone_engine::probe;

    use super::*;
    use crate::oracle::result;

    #[test]
    fn solving_again_gives_the_published_totals_and_the_table_that_ships() {
        let decided = decided(&Oracle::solved(STONES));
        let expected = [
            [(2_232_160, 25), (455_648, 26)],
            [(1_629_336, 33), (0, 0)],
            [(1_201_560, 1), (48_720, 32)],
            [(2_456, 9), (339, 8)],
        ];
        assert_eq!(tables().map(|sizes| totals(&decided, sizes)), expected);
        assert!(records(&decided) == include_bytes!("../../../core/engine/tables/morris.bin"));
        for &(stones, distance) in decided.values() {
            assert_eq!(probe(&stones.position()), Some(result(distance)));
        }
    }
}
