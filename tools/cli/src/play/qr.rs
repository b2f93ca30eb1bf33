//! A QR code in half blocks, two modules to a character.

use anstyle::{Ansi256Color, Color, Style};
use qrcode::{EcLevel, QrCode, render::unicode::Dense1x2};
use textwrap::core::display_width;

use super::look::{Lines, Look};

/// Themes redefine the first sixteen colours, so these are from beyond them.
const BLACK_ON_WHITE: Style =
    Ansi256Color(16).on_default().bg_color(Some(Color::Ansi256(Ansi256Color(231))));

/// Nothing, where it might not scan: without colour it could be light on dark, and it cannot wrap.
pub fn draw(text: &str, look: Look) -> Lines {
    let Ok(code) = QrCode::with_error_correction_level(text, EcLevel::L) else {
        return Lines::new();
    };
    let picture = code.render::<Dense1x2>().build();
    if !look.colour || picture.lines().any(|line| display_width(line) > look.width) {
        return Lines::new();
    }
    picture.lines().map(|line| look.paint(BLACK_ON_WHITE, line)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINK: &str = "https://rooms.example.org/r/K7M3QX";

    #[test]
    fn it_is_black_on_white_with_its_quiet_zone() {
        let lines = draw(LINK, Look { colour: true, width: 37 });
        assert_eq!(lines.len(), 19);
        assert!(lines[2].starts_with("\x1b[38;5;16m\x1b[48;5;231m    █▀▀▀▀▀█ "), "{:?}", lines[2]);
    }

    #[test]
    fn it_is_left_out_where_it_might_not_scan() {
        assert_eq!(draw(LINK, Look { colour: true, width: 36 }), Lines::new());
        assert_eq!(draw(LINK, Look { colour: false, width: 80 }), Lines::new());
        assert_eq!(draw(&"x".repeat(3000), Look { colour: true, width: 200 }), Lines::new());
    }
}
