//! The groups of points that the network looks at together.

use millstone_rules::{Board, MorrisBoard, Point, Rules};

/// Blocks of two by three squares, where a stone slides into a triple, then ranks and files.
const DARA: &[&str] = &[
    "a5 b5 c5 a4 b4 c4",
    "b5 c5 d5 b4 c4 d4",
    "a4 b4 c4 a3 b3 c3",
    "b4 c4 d4 b3 c3 d3",
    "a5 a4 a3 b5 b4 b3",
    "b5 b4 b3 c5 c4 c3",
    "c5 c4 c3 d5 d4 d3",
    "a4 a3 a2 b4 b3 b2",
    "b4 b3 b2 c4 c3 c2",
    "c4 c3 c2 d4 d3 d2",
    "a5 b5 c5 d5 e5",
    "a4 b4 c4 d4 e4",
    "a3 b3 c3 d3 e3",
    "a5 a4 a3 a2 a1",
    "b5 b4 b3 b2 b1",
    "c5 c4 c3 c2 c1",
];

/// Each is a point with the mills that cross there.
const MORRIS: &[&str] = &["a7 d7 g7 a4 a1", "b6 d6 f6 b4 b2", "d7 d6 d5 a7 g7", "d6 d7 d5 b6 f6"];
const DIAGONAL: &[&str] =
    &["a7 d7 g7 a4 a1 b6 c5", "b6 d6 f6 b4 b2 a7 c5", "d7 d6 d5 a7 g7", "d6 d7 d5 b6 f6"];
const DIAGONAL_28: &[&str] = &[
    "a7 d7 g7 a4 a1 b6 c5",
    "b6 d6 f6 b4 b2 a7 c5",
    "c5 d5 e5 c4 c3 b6 nw",
    "d7 d6 d5 a7 g7",
    "d6 d7 d5 b6 f6",
    "d5 d6 d7 c5 e5",
];

/// Windows of one size that share their weights.
pub type Family = Vec<Vec<Point>>;

/// Every window on the board of `rules`.
pub(super) fn families(rules: Rules) -> Vec<Family> {
    let board = rules.board();
    let (named, lines) = match rules.morris_board() {
        None => (DARA, &[][..]),
        Some(morris) => match morris {
            MorrisBoard::Standard => (MORRIS, board.lines()),
            MorrisBoard::Diagonal => (DIAGONAL, board.lines()),
            MorrisBoard::Diagonal28 => (DIAGONAL_28, board.lines()),
        },
    };
    // Shared weights cannot tell where a pattern lies, so each mill also has weights of its own.
    let mills = lines.iter().map(|line| vec![line.iter().collect()]);
    named.iter().map(|names| with_mirror_images(board, names)).chain(mills).collect()
}

/// The windows of a large network.
pub(super) fn large(rules: Rules) -> Vec<Family> {
    // The oracle has positions enough for each window to learn by itself. Dara's games have not.
    if rules.morris_board().is_some() { around_each_point() } else { families(rules) }
}

/// On the standard Morris board, each point with its two mills, and with weights of its own.
pub fn around_each_point() -> Vec<Family> {
    let windows = MORRIS.iter().flat_map(|names| with_mirror_images(Rules::MORRIS.board(), names));
    windows.map(|window| vec![window]).collect()
}

fn with_mirror_images(board: &Board, names: &str) -> Family {
    let on_board = |name| board.point(name).expect("windows name points of their own board");
    let window: Vec<_> = names.split(' ').map(on_board).collect();
    let mut family = Family::new();
    for symmetry in board.symmetries() {
        let image: Vec<_> = window.iter().map(|&point| symmetry.point(point)).collect();
        if !family.iter().any(|known| known.iter().all(|point| image.contains(point))) {
            family.push(image);
        }
    }
    family
}
