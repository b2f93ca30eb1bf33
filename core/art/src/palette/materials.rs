//! What the boards and their stones are made of. They are the same by day and by night.

use millstone_view::{BoardStyle, Ink, Side};

use crate::ink::{faded, rgb};

pub struct Materials {
    pub surface: Surface,
    /// The legends, and any lines.
    pub lettering: Ink,
    /// What shows just below a legend, to set it into the surface.
    pub relief: Ink,
    white: Substance,
    black: Substance,
}

/// A board's face from the lit corner to the far one, its grain and its edge.
pub struct Surface {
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

impl Materials {
    pub const fn of(style: BoardStyle) -> &'static Materials {
        match style {
            BoardStyle::Hollows => &CARVED,
            BoardStyle::Inlay => &INLAID,
            BoardStyle::SandHollows | BoardStyle::SandLines => &SAND,
            BoardStyle::FlatSquares | BoardStyle::FlatLines => &FLAT,
        }
    }

    pub const fn stone(&self, side: Side) -> &Substance {
        match side {
            Side::White => &self.white,
            Side::Black => &self.black,
        }
    }
}

/// Limestone and basalt on iroko.
const CARVED: Materials = Materials {
    surface: surface(0xCB975B, 0xB07841, 0x5E3413, 0x69401D),
    lettering: rgb(0x33190A),
    relief: faded(rgb(0xFFE9C4), 0.4),
    white: substance(0xFFFEFA, 0xF1E9D8, 0xB3A283),
    black: substance(0x646B75, 0x24272D, 0x0A0B0E),
};

/// Ivory and ebony on teak, inlaid with maple.
const INLAID: Materials = Materials {
    surface: surface(0xAC6A40, 0x8F5130, 0x3F1A0A, 0x512814),
    lettering: rgb(0xFAE7BE),
    relief: rgb(0x3F1A0A),
    white: substance(0xFFFDF4, 0xF3E6C8, 0xAB9060),
    black: substance(0x5C514C, 0x1B1614, 0x050404),
};

/// Quartz pebbles and tamarind seeds. The grain is the damp sand that a hand uncovers.
const SAND: Materials = Materials {
    surface: surface(0xE8CD9C, 0xD6B27A, 0xA07543, 0xB88F58),
    lettering: rgb(0x6B4520),
    relief: faded(rgb(0xFFF3D6), 0.7),
    white: substance(0xFFFFFF, 0xF4F2EC, 0xAFAAA0),
    black: substance(0x94442A, 0x46150C, 0x170503),
};

/// On this slate, white and black both have the contrast that text needs.
const FLAT: Materials = Materials {
    surface: surface(0x4C7A98, 0x4C7A98, 0x000000, 0x000000),
    lettering: rgb(0xFFFFFF),
    relief: faded(rgb(0x000000), 0.0),
    white: substance(0xFFFFFF, 0xFFFFFF, 0x000000),
    black: substance(0xFFFFFF, 0x000000, 0x000000),
};

const fn surface(light: u32, dark: u32, grain: u32, edge: u32) -> Surface {
    Surface { light: rgb(light), dark: rgb(dark), grain: rgb(grain), edge: rgb(edge) }
}

const fn substance(light: u32, body: u32, shade: u32) -> Substance {
    Substance { light: rgb(light), body: rgb(body), shade: rgb(shade) }
}
