//! The ratios of WCAG 2 at level AA: 4.5 for text, and 3 for shapes that carry meaning.

use super::*;

const PALETTES: [Palette; 2] = [LIGHT, DARK];
const STYLES: [BoardStyle; 6] = {
    use BoardStyle::*;
    [Hollows, Inlay, SandHollows, SandLines, FlatSquares, FlatLines]
};

#[test]
fn stones_stand_out_from_their_ground_and_from_each_other() {
    for style in STYLES {
        let materials = Materials::of(style);
        let [white, black] = [Side::White, Side::Black].map(|side| materials.stone(side).body);
        let face = over(faded(materials.surface.light, 0.5), materials.surface.dark);
        let (least, ground) = match style {
            BoardStyle::Hollows => (3.0, over(LIGHT.light.hollow[0], face)),
            BoardStyle::Inlay => (3.0, face),
            BoardStyle::SandHollows | BoardStyle::SandLines => (3.0, materials.surface.grain),
            BoardStyle::FlatSquares | BoardStyle::FlatLines => (4.5, face),
        };
        expect(10.0, white, [black]);
        expect(least, ground, [white, black]);
    }
}

#[test]
fn lines_and_legends_stand_out_from_the_surface() {
    for Materials { lettering, surface, .. } in STYLES.map(Materials::of) {
        expect(3.0, *lettering, [surface.light, surface.dark]);
    }
}

#[test]
fn every_mark_stands_out_from_its_casing() {
    for (palette, style) in PALETTES.iter().flat_map(|it| STYLES.map(|style| (it, style))) {
        let MarkInks { choice, attention, danger, suggested, latest, casing, .. } =
            *palette.marks_on(style);
        expect(4.5, casing, [choice, attention, danger, suggested, latest]);
    }
}

#[test]
fn the_charts_can_be_read() {
    for Palette { chart, .. } in PALETTES {
        expect(3.0, chart.white, [chart.black, chart.shown, chart.slip]);
        expect(3.0, chart.black, [chart.shown]);
        expect(4.5, chart.trays[0], [chart.counts[0]]);
        expect(4.5, chart.trays[1], [chart.counts[1]]);
        // No card on which a tally lies is nearer to its inks than this.
        expect(3.0, chart.unknown, [chart.kept, chart.taken]);
    }
}

#[track_caller]
fn expect<const N: usize>(least: f32, ground: Ink, inks: [Ink; N]) {
    for ink in inks {
        let ratio = (luminance(ink) + 0.05) / (luminance(ground) + 0.05);
        let ratio = ratio.max(ratio.recip());
        assert!(ratio >= least, "{ink:?} on {ground:?} has only {ratio}");
    }
}

fn luminance(ink: Ink) -> f32 {
    let linear = |c: f32| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
    0.2126 * linear(ink.red) + 0.7152 * linear(ink.green) + 0.0722 * linear(ink.blue)
}

fn over(ink: Ink, ground: Ink) -> Ink {
    let mix = |channel: fn(Ink) -> f32| {
        channel(ink) * ink.opacity + channel(ground) * (1.0 - ink.opacity)
    };
    Ink { red: mix(|i| i.red), green: mix(|i| i.green), blue: mix(|i| i.blue), opacity: 1.0 }
}
