import Foundation
import MillstoneCore

/// Drawings of a stone of radius 1 about the origin.
public enum StoneArt {
    /// Half the side of the square that holds any of them.
    public static let reach = 1.6

    public static let shadow = [Figure.haze(.zero, 1.2, Ink(0x1A0A00, 0.6), solid: 0.6)]
    public static let glow = [Figure.haze(.zero, reach, .gold, solid: 0.72)]

    /// No two pebbles are alike, and `id` says which this is.
    public static func stone(_ style: BoardStyle, _ side: Side, id: Int32) -> [Figure] {
        switch (style, side) {
        case (.hollows, .white): Substance.limestone.pebble(id: id)
        case (.hollows, .black): Substance.basalt.pebble(id: id)
        case (.inlay, .white): Substance.ivory.counter
        case (.inlay, .black): Substance.ebony.counter
        }
    }

    /// A stone on a scrap of its board, which shows up on a light screen and a dark one.
    public static func emblem(_ style: BoardStyle, _ side: Side) -> [Figure] {
        [.disc(.zero, 1.3, style.wood.light)] + shadow + stone(style, side, id: 3)
    }
}

extension StoneMark {
    /// How high the stone is held, from 0 to 1. A raised stone glows.
    public var lift: Double {
        switch self {
        case .resting, .target, .doomed: 0
        case .movable: 0.35
        case .selected: 1
        }
    }
}

/// What a stone is made of: its colour in the light, on its body and in the shade.
private struct Substance {
    let light: Ink
    let body: Ink
    let shade: Ink

    static let limestone = Substance(light: Ink(0xFFFEFA), body: Ink(0xF1E9D8), shade: Ink(0xB3A283))
    static let basalt = Substance(light: Ink(0x646B75), body: Ink(0x24272D), shade: Ink(0x0A0B0E))
    static let ivory = Substance(light: Ink(0xFFFDF4), body: Ink(0xF5E9CD), shade: Ink(0xBBA275))
    static let ebony = Substance(light: Ink(0x5C514C), body: Ink(0x1B1614), shade: Ink(0x050404))

    /// The direction in which the lamp lies.
    private static let lamp = Spot(-0.55, -0.83)

    func pebble(id: Int32) -> [Figure] {
        var chance = Chance(seed: id)
        let (oval, lobes) = (chance.angle(), chance.angle())
        let rim = stride(from: 0, to: 2 * Double.pi, by: Double.pi / 30).map { angle -> Spot in
            let stretch: Double = 0.045 * sin(2 * angle + oval)
            let bulge: Double = 0.022 * sin(3 * angle + lobes)
            return Spot(angle: angle, length: 0.97 + stretch + bulge)
        }
        let flecks = (0..<26).map { index -> Figure in
            let spot = Spot(angle: chance.angle(), length: 0.85 * chance.next().squareRoot())
            return .disc(spot, 0.012 + 0.02 * chance.next(), (index.isMultiple(of: 2) ? shade : light).faded(0.3))
        }
        let lit = Self.lamp * 0.42
        // The wood throws a little warm light back on to the underside.
        let bounce = [Ink(0xE0A060, 0).at(0.78), Ink(0xE0A060, 0.3).at(1)]
        return [
            .fill(.polygon(rim), .radial([light.at(0), body.at(0.52), shade.at(1)], centre: lit, radius: 1.5)),
            .fill(.polygon(rim), .radial(bounce, centre: Self.lamp * 0.25, radius: 1.3)),
            .haze(lit, 0.4, Ink(0xFFFFFF, 0.28), solid: 0.1),
        ] + flecks
    }

    /// A disc turned on a lathe: a rounded rim, a groove, a shallow dish and a boss.
    var counter: [Figure] {
        let top = Spot(0, -0.06)
        func slope(_ reach: Double, _ inks: Ink...) -> Paint {
            .blend(inks, from: top + Self.lamp * reach, to: top - Self.lamp * reach)
        }
        return [
            .disc(Spot(0, 0.06), 0.96, shade),
            .fill(.circle(top, 0.96), slope(1.3, light, body, body, shade)),
            .stroke(.circle(top, 0.92), slope(0.9, Ink(0xFFFFFF, 0.45), Ink(0xFFFFFF, 0)), width: 0.05),
            .fill(.circle(top, 0.66), slope(1.1, shade, body, light)),
            .stroke(.circle(top, 0.66), slope(0.6, shade, light), width: 0.07),
            .fill(.circle(top, 0.27), slope(0.36, light, body, shade)),
        ]
    }
}
