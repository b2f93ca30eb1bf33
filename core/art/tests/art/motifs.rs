use millstone_art::draw_motif;
use millstone_view::*;

use crate::samples::{LIGHT, contours};

fn pebble(id: i32) -> Drawing {
    draw_motif(&Motif::Stone { style: BoardStyle::Hollows, side: Side::White, id }, LIGHT)
}

fn graph(standings: &[Option<f32>]) -> Vec<Contour> {
    let turn = |&standing| ReviewedTurn {
        text: String::new(),
        label: String::new(),
        side: Side::White,
        standing,
        mark: None,
        shown: false,
        action: Action::Poll,
    };
    let (turns, size) = (standings.iter().map(turn).collect(), Spot { x: 200.0, y: 100.0 });
    contours(&draw_motif(&Motif::Graph { turns, size }, LIGHT))
}

#[test]
fn each_pebble_has_a_shape_of_its_own_and_keeps_it() {
    assert_eq!(pebble(4), pebble(4));
    assert_ne!(contours(&pebble(4)), contours(&pebble(5)));
}

#[test]
fn a_lifted_stones_shadow_and_glow_stay_inside_its_square() {
    let drawing = pebble(0);
    for layer in &drawing.layers[..2] {
        let Figure::Area { contour: Contour::Circle { centre, radius }, .. } = layer.figures[0]
        else {
            panic!("{layer:?}")
        };
        let Spot { x, y } = centre * (1.0 + layer.growth) + layer.shift;
        assert!(x.abs().max(y.abs()) + radius * (1.0 + layer.growth) <= drawing.width / 2.0);
    }
}

#[test]
fn the_tide_rises_for_white_and_stops_where_the_analysis_has() {
    let shapes = graph(&[Some(0.0), Some(1.0), None, None]);
    let Contour::Polyline { spots: tide } = &shapes[2] else { panic!("{shapes:?}") };
    assert_eq!(tide[0], Spot { x: 25.0, y: 50.0 });
    assert!(tide[1].y < 10.0);
    assert_eq!(tide.iter().map(|spot| spot.x).fold(0.0, f32::max), 100.0);
}

#[test]
fn there_is_no_tide_before_the_analysis_starts() {
    assert_eq!(graph(&[None, None]), graph(&[]));
}

#[test]
fn a_tally_is_solid_then_hollow_then_crossed() {
    let size = Spot { x: 100.0, y: 16.0 };
    let tally = draw_motif(&Motif::Tally { on_board: 3, in_hand: 2, taken: 1, size }, LIGHT);
    let sign = |figure: &Figure| match figure {
        Figure::Area { .. } => '●',
        Figure::Lines { contours, .. } if contours.len() == 1 => '○',
        _ => '×',
    };
    assert_eq!(tally.layers[0].figures.iter().map(sign).collect::<String>(), "●●●○○×");
}

#[test]
fn a_curve_rises_with_the_rating_between_round_marks() {
    let size = Spot { x: 300.0, y: 160.0 };
    let curve = draw_motif(&Motif::Curve { values: vec![1200, 1010, 1340], size }, LIGHT);
    let figures = &curve.layers[0].figures;
    let mark =
        |it: &Figure| if let Figure::Letters { text, .. } = it { text.parse().ok() } else { None };
    assert_eq!(
        Vec::<i32>::from_iter(figures.iter().filter_map(mark)),
        [1000, 1100, 1200, 1300, 1400]
    );
    let shapes = contours(&curve);
    let Contour::Polyline { spots } = &shapes[shapes.len() - 2] else { panic!("{shapes:?}") };
    assert!(
        spots.is_sorted_by(|a, b| a.x < b.x) && spots[1].y > spots[0].y && spots[0].y > spots[2].y
    );
}

#[test]
fn a_bar_is_shared_as_its_counts_are() {
    let size = Spot { x: 100.0, y: 12.0 };
    let bar = draw_motif(&Motif::Bar { good: 1, even: 2, bad: 1, size }, LIGHT);
    let end = |it: &Contour| if let Contour::Rectangle { to, .. } = it { to.x } else { 0.0 };
    assert_eq!(Vec::from_iter(contours(&bar).iter().map(end)), [100.0, 75.0, 25.0]);
}

#[test]
fn counts_give_each_number_before_its_dots_in_the_sides_colour() {
    for (side, red) in [(Side::White, 1.0), (Side::Black, 0.1)] {
        let is_its_colour = |ink: &Ink| (ink.red - red).abs() < 0.05;
        let size = Spot { x: 120.0, y: 15.0 };
        let counts =
            draw_motif(&Motif::Counts { side, on_board: 3, in_hand: 0, taken: 2, size }, LIGHT);
        let sign = |figure: &Figure| match figure {
            Figure::Letters { text, ink, .. } if is_its_colour(ink) => text.clone(),
            Figure::Area { colouring: Colouring::Flat { ink }, .. } if is_its_colour(ink) => {
                "●".into()
            }
            _ => "×".into(),
        };
        assert_eq!(counts.layers[0].figures[1..].iter().map(sign).collect::<String>(), "3●●●2××");
    }
}
