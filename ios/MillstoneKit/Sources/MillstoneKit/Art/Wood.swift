import Foundation
import MillstoneCore

/// A timber: the colours of its face, its grain and its cut edge, and where the figure of the grain swells.
struct Wood {
    let light: Ink
    let dark: Ink
    let grain: Ink
    let edge: Ink
    let knot: Spot

    static let iroko = Wood(
        light: Ink(0xCB975B), dark: Ink(0xB07841), grain: Ink(0x5E3413), edge: Ink(0x69401D), knot: Spot(0.7, 0.4))
    static let teak = Wood(
        light: Ink(0xAC6A40), dark: Ink(0x8F5130), grain: Ink(0x3F1A0A), edge: Ink(0x512814), knot: Spot(0.32, 0.62))

    /// The lamp's light on a cut edge.
    static let gleam = Ink(0xFFE9C4)

    /// A thick slab of width 1, lit from the upper left. The `carving` is cut into it, beneath the grain.
    func slab(height: Double, carving: [Figure]) -> [Figure] {
        let (first, last) = (Spot(0.0025, 0.0025), Spot(0.9975, height - 0.0025))
        let drop = Spot(0, Plan.thickness)
        let face = Outline.box(from: first, to: last, corner: 0.045)
        let bevel = [Self.gleam.faded(0.55), Self.gleam.faded(0.15), edge.faded(0.7)]
        return [
            .fill(.box(from: first + drop, to: last + drop, corner: 0.045), .flat(edge)),
            .fill(face, .blend([light, dark], from: first, to: last)),
            .clipped(face, carving + fibres(height: height)),
            .stroke(face, .blend(bevel, from: .zero, to: Spot(0, height)), width: 0.005),
        ]
    }

    private func fibres(height: Double) -> [Figure] {
        var chance = Chance(seed: 7)
        func roll(_ least: Double, _ most: Double) -> Double { least + (most - least) * chance.next() }
        func spot(_ x: Double, _ y: Double) -> Spot { Spot(x, bend(x, y) * height) }
        func fibre(_ y: Double, _ ink: Ink, width: Double) -> Figure {
            // It surfaces and sinks again along its length.
            let fade = (0..<5).map { _ in ink.faded(roll(0.25, 1.25)) }
            let course = (0...40).map { spot(Double($0) / 40, y) }
            return .stroke(.lines([course]), .blend(fade, from: .zero, to: Spot(1, 0)), width: width)
        }
        let bands = (0..<22).map { _ in fibre(roll(0, 1), grain.faded(0.04), width: roll(0.015, 0.055)) }
        let rays = (0..<40).map { _ in fibre(roll(0, 1), Ink(0xFFE2B0, 0.08), width: roll(0.002, 0.008)) }
        let rings = stride(from: -0.08, to: 1.07, by: 1.0 / 130).map { y in
            fibre(y + roll(0, 0.012), grain.faded(roll(0.03, 0.16)), width: roll(0.0008, 0.0028))
        }
        let pores = (0..<900).map { _ in
            let (x, y) = (roll(0, 1), roll(0, 1))
            return [spot(x, y), spot(x + roll(0.004, 0.022), y)]
        }
        return bands + rays + rings + [.stroke(.lines(pores), .flat(grain.faded(0.15)), width: 0.0013)]
    }

    /// The height at `x` of the fibre that lies at `y`: it wanders, and parts around the knot.
    private func bend(_ x: Double, _ y: Double) -> Double {
        let sway: Double = 0.016 * sin(4.3 * x + 5 * y)
        let ripple: Double = 0.005 * sin(11 * x - 13 * y)
        let slant: Double = 0.03 * (x - 0.5)
        let away = Spot(x, y) - knot
        let distance: Double = 14 * away.x * away.x + 70 * away.y * away.y
        return y + sway + ripple + slant + 1.1 * away.y * exp(-distance)
    }
}

extension BoardStyle {
    var wood: Wood {
        switch self {
        case .hollows: .iroko
        case .inlay: .teak
        }
    }
}
