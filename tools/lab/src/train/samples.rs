//! Labelled positions in a file, sixteen bytes each.

use std::path::Path;

use millstone_rules::{BySide, Points, Position, Rules, Setup, Side, Slide};

use crate::{files, fit::Sample};

/// The stones, hands and last slides of the side to move and the other, then the expectation.
pub type Packed = [u8; 16];

pub fn read(path: &Path) -> anyhow::Result<Vec<Packed>> {
    Ok(files::read(path)?.as_chunks().0.to_vec())
}

pub fn pack(Sample { position, expectation }: Sample) -> Packed {
    let side = |side| {
        let [a, b, c, d] = position.stones(side).bits().to_le_bytes();
        let ends = |Slide { from, to }| [from.index() as u8, to.index() as u8];
        let [from, to] = position.last_slide(side).map_or([u8::MAX; 2], ends);
        [a, b, c, d, position.hand(side), from, to]
    };
    let mut packed = Packed::default();
    packed[..14].copy_from_slice([position.mover(), !position.mover()].map(side).as_flattened());
    packed[14..].copy_from_slice(&((expectation * f32::from(u16::MAX)) as u16).to_le_bytes());
    packed
}

/// With White to move; `None` if it is no position under `rules`.
pub fn unpack(packed: &Packed, rules: Rules) -> Option<Sample> {
    let sides: &[[u8; 7]] = packed.as_chunks().0;
    let point = |index: u8| rules.board().point_at(index.into());
    let slide = |[.., from, to]: [u8; 7]| Some(Slide { from: point(from)?, to: point(to)? });
    let stones = |[a, b, c, d, ..]: [u8; 7]| Points::from_bits(u32::from_le_bytes([a, b, c, d]));
    let setup = Setup {
        rules,
        stones: BySide::from_fn(|side| stones(sides[side as usize])),
        hands: BySide::from_fn(|side| sides[side as usize][4]),
        mover: Side::White,
        quiet: 0,
        last_slides: BySide::from_fn(|side| slide(sides[side as usize])),
    };
    let expectation = f32::from(u16::from_le_bytes([packed[14], packed[15]])) / f32::from(u16::MAX);
    Some(Sample { position: Position::try_from(setup).ok()?, expectation })
}
