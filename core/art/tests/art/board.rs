use millstone_art::{draw_board, draw_ground};
use millstone_view::*;

use crate::samples::{LIGHT, board, board_with, contours, stone};

/// The bare board, and then one for each mark.
fn marked_boards() -> Vec<BoardView> {
    use {PointMark::*, StoneMark::*};
    let mut boards = Vec::new();
    for mark in [Plain, Destination, Preview, Banned, Landing, Barred] {
        boards.push(board_with(|board| board.points[0].mark = mark));
    }
    for mark in [Resting, Movable, Selected, Target, Doomed] {
        boards.push(board_with(|board| board.stones.push(stone(0, mark))));
    }
    for kind in [TraceKind::Latest, TraceKind::Suggested] {
        for (origin, capture) in [(None, None), (Some(1), None), (None, Some(2))] {
            let trace = Trace { kind, origin, arrivals: vec![0], capture };
            boards.push(board_with(|board| board.traces.push(trace)));
        }
    }
    for (kind, origin) in [
        (TraceKind::Queued, None),
        (TraceKind::Feared, None),
        (TraceKind::Feared, Some(1)),
        (TraceKind::Barred, Some(1)),
    ] {
        let trace = Trace { kind, origin, arrivals: vec![0], capture: None };
        boards.push(board_with(|board| board.traces.push(trace)));
    }
    for kind in [HighlightKind::Capturing, HighlightKind::OwnLine, HighlightKind::Threat] {
        boards.push(board_with(|board| {
            board.highlights.push(Highlight { kind, points: vec![0, 1, 2] });
        }));
    }
    boards.push(board_with(|board| board.points[0].spotlit = true));
    boards.push(board_with(|board| board.cursor = Some(0)));
    boards
}

#[test]
fn no_two_marks_differ_by_colour_alone() {
    let mut seen = Vec::new();
    for board in marked_boards() {
        let art = draw_board(&board, LIGHT);
        let lifts: Vec<f32> = art.stones.iter().map(|stone| stone.lift).collect();
        let is_dashed =
            |it: &Figure| matches!(it, Figure::Lines { dashes, .. } if !dashes.is_empty());
        let has_dashes = art.below.layers.iter().flat_map(|it| &it.figures).any(is_dashed);
        let shapes = (contours(&art.below), has_dashes, lifts, contours(&art.above));
        assert!(!seen.contains(&shapes), "{board:?}");
        seen.push(shapes);
    }
}

#[test]
fn nothing_is_drawn_over_a_stone_that_is_about_to_land() {
    let art = draw_board(&board_with(|board| board.points[0].mark = PointMark::Landing), LIGHT);
    assert!(contours(&art.above).is_empty() && !contours(&art.below).is_empty());
}

#[test]
fn play_changes_neither_the_ground_nor_its_key() {
    let (key, ground) = (draw_board(&board(), LIGHT).ground_key, draw_ground(&board(), LIGHT));
    for board in marked_boards() {
        assert_eq!(draw_board(&board, LIGHT).ground_key, key, "{board:?}");
        assert!(draw_ground(&board, LIGHT) == ground, "{board:?}");
    }
}

#[test]
fn another_ground_has_another_key() {
    let boards = [
        board_with(|board| board.style = BoardStyle::Hollows),
        board_with(|board| board.style = BoardStyle::SandLines),
        board_with(|board| board.style = BoardStyle::FlatLines),
        board_with(|board| board.height = 1.0),
        board_with(|board| board.stone_radius = 0.07),
        board_with(|board| board.points[5].y = 0.6),
        board_with(|board| board.lines[0].to = 3),
        board_with(|board| board.legends[0].text = "b".into()),
        board_with(|board| board.legends[0].x = 0.5),
    ];
    let (key, ground) = (draw_board(&board(), LIGHT).ground_key, draw_ground(&board(), LIGHT));
    let by_night = (board(), Appearance { dark: true });
    for (board, appearance) in boards.map(|board| (board, LIGHT)).into_iter().chain([by_night]) {
        assert!(draw_ground(&board, appearance) != ground, "{board:?}");
        assert_ne!(draw_board(&board, appearance).ground_key, key, "{board:?}");
    }
}

#[test]
fn the_shadow_stays_within_the_bleed() {
    let ground = draw_ground(&board(), LIGHT);
    let foot = 1.0 / draw_board(&board(), LIGHT).aspect;
    let spill = contours(&ground).into_iter().fold(0.0, |most, contour| match contour {
        Contour::Rectangle { from, to, .. } => {
            [-from.x, -from.y, to.x - 1.0, to.y - foot].into_iter().fold(most, f32::max)
        }
        Contour::Circle { .. } | Contour::Polyline { .. } => most,
    });
    assert!(spill > 0.0 && spill <= ground.bleed, "{spill}");
}

#[test]
fn a_stone_keeps_its_looks_as_it_is_carried_and_moved() {
    let resting = board_with(|board| board.stones.push(stone(0, StoneMark::Resting)));
    let moved = board_with(|board| {
        board.stones.push(stone(4, StoneMark::Selected));
        board.carried = Some(7);
    });
    let [before, after] = [resting, moved].map(|board| draw_board(&board, LIGHT).stones.remove(0));
    let centre = Spot { x: 0.5, y: 0.5 };
    assert!(!before.carried);
    assert_eq!(after, StoneArt { centre, lift: 1.0, carried: true, ..before });
}

#[test]
fn movable_stones_stop_glowing_for_a_selected_one_or_a_hint() {
    let lift_beside = |add: fn(&mut BoardView)| {
        let mut board = board_with(|board| board.stones.push(stone(0, StoneMark::Movable)));
        add(&mut board);
        draw_board(&board, LIGHT).stones[0].lift
    };
    assert!(lift_beside(|_| {}) > 0.0);
    assert_eq!(lift_beside(|board| board.stones.push(stone(1, StoneMark::Selected))), 0.0);
    let hint = |board: &mut BoardView| {
        board.traces.push(Trace {
            kind: TraceKind::Suggested,
            origin: None,
            arrivals: vec![2],
            capture: None,
        });
    };
    assert_eq!(lift_beside(hint), 0.0);
}
