//! Every colour of the art.

mod materials;

pub use materials::{Materials, Substance, Surface};
use millstone_view::{Appearance, BoardLook, BoardStyle, Ink, Side};

use crate::ink::{faded, rgb};

pub struct Palette {
    pub light: Light,
    pub marks: MarkInks,
    pub chart: ChartInks,
    pub qr: QrInks,
    /// The leaves of a winner's wreath, and its star.
    pub laurel: [Ink; 2],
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
    /// The coach's spotlight, the player's lines and the keyboard's cursor.
    pub attention: Ink,
    /// Captures, bans and threats.
    pub danger: Ink,
    pub suggested: Ink,
    pub latest: Ink,
    pub casing: Ink,
    /// Whether the casing is thick and opaque.
    pub is_stark: bool,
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
    /// For each side, what its counts lie on, and their ink.
    pub trays: [Ink; 2],
    pub counts: [Ink; 2],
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

    pub const fn marks_on(&self, style: BoardStyle) -> &MarkInks {
        match style.look() {
            BoardLook::Wood => &self.marks,
            BoardLook::Sand => &ON_SAND,
            BoardLook::Flat => &STARK,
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
        is_stark: false,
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
        trays: [rgb(0x8A6238), rgb(0xDDBF8F)],
        counts: [rgb(0xFFFFFF), rgb(0x1B140E)],
    },
    qr: QrInks { paper: rgb(0xFFFDF8), modules: rgb(0x24140A) },
    laurel: [rgb(0xF6D272), rgb(0xFFF6E0)],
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

/// On so pale a ground it is the casing that shows.
const ON_SAND: MarkInks = MarkInks { is_stark: true, ..LIGHT.marks };
const STARK: MarkInks = MarkInks { casing: rgb(0x000000), is_stark: true, ..LIGHT.marks };

#[cfg(test)]
mod contrast;
