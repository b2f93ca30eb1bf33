use millstone_art::draw_motif;
use millstone_view::*;
use rqrr::PreparedImage;

use crate::samples::{LIGHT, contours};

const LINK: &str = "https://rooms.example.org/r/K7M3QX";

fn qr_code(text: &str, appearance: Appearance) -> Drawing {
    draw_motif(&Motif::QrCode { text: text.to_owned() }, appearance)
}

/// What a camera reads in the drawing.
fn scan(drawing: &Drawing) -> Vec<String> {
    const PIXELS_A_MODULE: f32 = 4.0;
    let pixels = (drawing.width * PIXELS_A_MODULE) as usize;
    let place = |pixel| (pixel as f32 + 0.5) / PIXELS_A_MODULE;
    let grey = |x, y| (255.0 * brightness(drawing, Spot { x: place(x), y: place(y) })) as u8;
    let mut photo = PreparedImage::prepare_from_greyscale(pixels, pixels, grey);
    photo.detect_grids().iter().map(|grid| grid.decode().unwrap().1).collect()
}

fn brightness(drawing: &Drawing, spot: Spot) -> f32 {
    let ink_there = |figure: &Figure| match figure {
        Figure::Area { contour, colouring: Colouring::Flat { ink } } => {
            encloses(contour, spot).then_some(*ink)
        }
        _ => panic!("{figure:?}"),
    };
    let figures = drawing.layers.iter().flat_map(|layer| &layer.figures);
    figures.rev().find_map(ink_there).map_or(0.0, |ink| (ink.red + ink.green + ink.blue) / 3.0)
}

fn encloses(contour: &Contour, Spot { x, y }: Spot) -> bool {
    match contour {
        Contour::Rectangle { from, to, .. } => {
            (from.x..to.x).contains(&x) && (from.y..to.y).contains(&y)
        }
        Contour::Polyline { spots } => {
            let steps = spots.iter().zip(spots.iter().cycle().skip(1));
            let level = steps.filter(|(from, to)| (from.y <= y) != (to.y <= y));
            let crossings = level
                .filter(|(from, to)| x < from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
            crossings.count() % 2 == 1
        }
        Contour::Circle { .. } => panic!("{contour:?}"),
    }
}

#[test]
fn the_shapes_scan_as_the_link() {
    let long = "https://a-rather-long-name.rooms.example.org:8443/games/millstone/r/K7M3QX";
    for link in [LINK, "http://[fd00::1]:8080/r/234567", long] {
        assert_eq!(scan(&qr_code(link, LIGHT)), [link]);
    }
}

#[test]
fn it_is_dark_on_light_in_both_themes() {
    for dark in [false, true] {
        let drawing = qr_code(LINK, Appearance { dark });
        let [margin, first_module] = [3.5, 4.5].map(|x| brightness(&drawing, Spot { x, y: x }));
        assert!(margin > 0.95 && first_module < 0.1, "{margin} and {first_module}");
    }
}

#[test]
fn it_is_one_seamless_contour_four_modules_inside_a_square() {
    let drawing = qr_code(LINK, LIGHT);
    let shapes = contours(&drawing);
    let [Contour::Rectangle { from, to, .. }, Contour::Polyline { spots }] = &shapes[..] else {
        panic!("{shapes:?}")
    };
    assert_eq!((*from, to.x, to.y), (drawing.corner, drawing.width, drawing.width));
    let inside = 4.0..=drawing.width - 4.0;
    assert!(spots.iter().all(|spot| inside.contains(&spot.x) && inside.contains(&spot.y)));
}

#[test]
fn text_too_long_for_a_qr_code_gives_a_blank() {
    assert_eq!(qr_code(&"x".repeat(2953), LIGHT).layers.len(), 1);
    assert_eq!(qr_code(&"x".repeat(2954), LIGHT).layers, []);
}
