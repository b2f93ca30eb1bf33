//! Every colour of the art.

use millstone_view::{Appearance, BoardStyle, Ink, Side};

use crate::ink::{faded, rgb};

pub struct Palette {
    hollows: Materials,
    inlay: Materials,
    pub light: Light,
    pub marks: MarkInks,
    pub chart: ChartInks,
    pub qr: QrInks,
}

/// What one style of board and its stones are made of.
pub struct Materials {
    pub wood: Wood,
    /// The legends, and any inlaid lines.
    pub lettering: Ink,
    /// What shows just below a legend, to set it into the wood.
    pub relief: Ink,
    white: Substance,
    black: Substance,
}

/// A timber: its face from the lit corner to the far one, its grain and its cut edge.
pub struct Wood {
    pub light: Ink,
    pub dark: Ink,
    pub grain: Ink,
    pub edge: Ink,
}

/// A stone's colour in the light, on its body and in the shade.
pub struct Substance {
    pub light: Ink,
    pub body: Ink,
    pub shade: Ink,
}

/// What the lamp does, whatever it falls on.
pub struct Light {
    /// On a cut edge of the wood.
    pub gleam: Ink,
    /// On a stone's polish.
    pub glint: Ink,
    /// What the wood throws back on to a stone's underside.
    pub bounce: Ink,
    /// In a hollow: on its floor, and beneath its rim.
    pub hollow: [Ink; 2],
    pub stone_shadow: Ink,
    pub board_shadow: Ink,
}

/// Each is edged with `casing`, and so stands out on any wood or stone.
pub struct MarkInks {
    /// What can move, and where to.
    pub choice: Ink,
    /// The coach's spotlight and the keyboard's cursor.
    pub attention: Ink,
    /// Captures and bans.
    pub danger: Ink,
    pub suggested: Ink,
    pub latest: Ink,
    pub casing: Ink,
}

/// The graph and the tallies, which lie on the screen and not on wood.
pub struct ChartInks {
    white: Ink,
    black: Ink,
    /// Where the analysis has not reached.
    pub unknown: Ink,
    pub rule: Ink,
    /// This and `slip` are middle tones, which show on both sides' colours.
    pub shown: Ink,
    pub slip: Ink,
    pub kept: Ink,
    pub taken: Ink,
}

/// Dark on light by night too, since some scanners cannot read the reverse.
pub struct QrInks {
    pub paper: Ink,
    pub modules: Ink,
}

impl Palette {
    pub const fn of(appearance: Appearance) -> &'static Palette {
        if appearance.dark { &DARK } else { &LIGHT }
    }

    pub const fn materials(&self, style: BoardStyle) -> &Materials {
        match style {
            BoardStyle::Hollows => &self.hollows,
            BoardStyle::Inlay => &self.inlay,
        }
    }
}

impl Materials {
    pub const fn stone(&self, side: Side) -> &Substance {
        match side {
            Side::White => &self.white,
            Side::Black => &self.black,
        }
    }
}

impl ChartInks {
    pub const fn side(&self, side: Side) -> Ink {
        match side {
            Side::White => self.white,
            Side::Black => self.black,
        }
    }
}

const LIGHT: Palette = Palette {
    // Limestone and basalt on iroko.
    hollows: Materials {
        wood: wood(0xCB975B, 0xB07841, 0x5E3413, 0x69401D),
        lettering: rgb(0x33190A),
        relief: faded(rgb(0xFFE9C4), 0.4),
        white: substance(0xFFFEFA, 0xF1E9D8, 0xB3A283),
        black: substance(0x646B75, 0x24272D, 0x0A0B0E),
    },
    // Ivory and ebony on teak, inlaid with maple.
    inlay: Materials {
        wood: wood(0xAC6A40, 0x8F5130, 0x3F1A0A, 0x512814),
        lettering: rgb(0xFAE7BE),
        relief: rgb(0x3F1A0A),
        white: substance(0xFFFDF4, 0xF3E6C8, 0xAB9060),
        black: substance(0x5C514C, 0x1B1614, 0x050404),
    },
    light: Light {
        gleam: rgb(0xFFE9C4),
        glint: rgb(0xFFFFFF),
        bounce: rgb(0xE0A060),
        hollow: [faded(rgb(0x3A1C06), 0.26), faded(rgb(0x2A1303), 0.76)],
        stone_shadow: faded(rgb(0x1A0A00), 0.6),
        board_shadow: faded(rgb(0x2E1E0A), 0.45),
    },
    marks: MarkInks {
        choice: rgb(0xFFD45E),
        attention: rgb(0xFFF6E0),
        danger: rgb(0xFF5F47),
        suggested: rgb(0x7DF0C0),
        latest: rgb(0xA5DCFF),
        casing: rgb(0x2A1305),
    },
    chart: ChartInks {
        white: rgb(0xFBF3E0),
        black: rgb(0x3A322C),
        unknown: rgb(0xEADFCB),
        rule: rgb(0x8A7760),
        shown: rgb(0x5088C4),
        slip: rgb(0xD9482F),
        kept: rgb(0x96421F),
        taken: rgb(0x655443),
    },
    qr: QrInks { paper: rgb(0xFFFDF8), modules: rgb(0x24140A) },
};

/// The boards are the same objects by night. Only what meets the screen changes.
const DARK: Palette = Palette {
    light: Light { board_shadow: faded(rgb(0x000000), 0.7), ..LIGHT.light },
    chart: ChartInks {
        unknown: rgb(0x362B21),
        rule: rgb(0x94826C),
        kept: rgb(0xF2B183),
        taken: rgb(0xC3B29C),
        ..LIGHT.chart
    },
    ..LIGHT
};

const fn wood(light: u32, dark: u32, grain: u32, edge: u32) -> Wood {
    Wood { light: rgb(light), dark: rgb(dark), grain: rgb(grain), edge: rgb(edge) }
}

const fn substance(light: u32, body: u32, shade: u32) -> Substance {
    Substance { light: rgb(light), body: rgb(body), shade: rgb(shade) }
}

#[cfg(test)]
mod contrast;
