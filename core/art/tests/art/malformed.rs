//! Anyone can build a view and pass it in.

use millstone_art::{draw_board, draw_ground, draw_motif};
use millstone_view::*;
use proptest::{collection::vec, num::f32::ANY, prelude::*};

use crate::samples::{LIGHT, board, board_with, contours, point_at, stone};

fn naming(point: i32) -> BoardView {
    board_with(|board| {
        board.lines.push(BoardLine { from: 0, to: point });
        board.stones.push(stone(point, StoneMark::Target));
        board.cursor = Some(point);
        board.traces.extend([TraceKind::Latest, TraceKind::Suggested].map(|kind| Trace {
            kind,
            origin: Some(point),
            arrivals: vec![point],
            capture: Some(point),
        }));
    })
}

#[test]
fn whatever_names_a_missing_point_is_left_out() {
    for point in [-1, 6, i32::MAX, i32::MIN] {
        let art = draw_board(&naming(point), LIGHT);
        assert_eq!((art.stones, contours(&art.above)), (vec![], vec![]));
        assert!(draw_ground(&naming(point), LIGHT) == draw_ground(&board(), LIGHT));
    }
}

#[test]
fn wild_counts_make_a_short_tally() {
    let size = Spot::default();
    let tally = Motif::Tally { on_board: i32::MAX, in_hand: i32::MAX, taken: -1, size };
    assert_eq!(contours(&draw_motif(&tally, LIGHT)).len(), 128);
}

#[test]
fn wild_ratings_make_a_short_scale() {
    for values in [vec![], vec![0], vec![i32::MIN, i32::MAX]] {
        let curve = draw_motif(&Motif::Curve { values, size: Spot::default() }, LIGHT);
        assert!(contours(&curve).len() <= 10);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn no_lengths_cause_a_panic(
        places in vec((ANY, ANY), 0..6),
        (height, stone_radius) in (ANY, ANY),
        style in prop_oneof![Just(BoardStyle::Hollows), Just(BoardStyle::Inlay)],
    ) {
        let mut board = BoardView { style, height, stone_radius, ..naming(1) };
        board.points.truncate(places.len());
        for (point, place) in board.points.iter_mut().zip(places) {
            (point.x, point.y) = place;
        }
        draw_ground(&board, LIGHT);
        prop_assert_eq!(draw_board(&board, LIGHT).stones.is_empty(), board.points.len() < 2);
        let touched = point_at(&board, 0.5, 0.0);
        prop_assert!(touched.is_none_or(|point| (point as usize) < board.points.len()));
    }
}
