/// One step of a drawing. Drawings are plain values, so they are made and tested without SwiftUI.
public enum Figure: Equatable, Sendable {
    case fill(Outline, Paint)
    /// Its ends and corners are round. `dashes` holds the lengths of a dash and a gap, or nothing.
    case stroke(Outline, Paint, width: Double, dashes: [Double] = [])
    /// Bold serif lettering about a centre.
    case letters(String, Spot, size: Double, Ink)
    case clipped(Outline, [Figure])
}

public enum Outline: Equatable, Sendable {
    case circle(Spot, Double)
    case box(from: Spot, to: Spot, corner: Double)
    case polygon([Spot])
    /// Open lines, each through its spots.
    case lines([[Spot]])
}

public enum Paint: Equatable, Sendable {
    case flat(Ink)
    case linear([Tone], from: Spot, to: Spot)
    case radial([Tone], centre: Spot, radius: Double)

    /// `inks`, evenly spaced.
    static func blend(_ inks: [Ink], from: Spot, to: Spot) -> Paint {
        .linear(inks.enumerated().map { $1.at(Double($0) / Double(inks.count - 1)) }, from: from, to: to)
    }
}

/// An ink at its place in a gradient, from 0 to 1.
public struct Tone: Equatable, Sendable {
    public let ink: Ink
    public let place: Double
}

/// An sRGB colour.
public struct Ink: Equatable, Sendable {
    public let rgb: UInt32
    public let opacity: Double

    public init(_ rgb: UInt32, _ opacity: Double = 1) { (self.rgb, self.opacity) = (rgb, opacity) }

    public var red: Double { Double(rgb >> 16 & 0xFF) / 255 }
    public var green: Double { Double(rgb >> 8 & 0xFF) / 255 }
    public var blue: Double { Double(rgb & 0xFF) / 255 }

    func faded(_ share: Double) -> Ink { Ink(rgb, min(1, opacity * share)) }

    func at(_ place: Double) -> Tone { Tone(ink: self, place: place) }
}

extension Figure {
    static func disc(_ centre: Spot, _ radius: Double, _ ink: Ink) -> Figure {
        .fill(.circle(centre, radius), .flat(ink))
    }

    /// A disc that fades out from `solid` of the way to its rim: a shadow or a glow.
    static func haze(_ centre: Spot, _ radius: Double, _ ink: Ink, solid: Double) -> Figure {
        let tones = [ink.at(solid), ink.faded(0.3).at((1 + solid) / 2), ink.faded(0).at(1)]
        return .fill(.circle(centre, radius), .radial(tones, centre: centre, radius: radius))
    }
}

/// Seeded chance, so that a piece of wood or a pebble looks the same every time.
struct Chance {
    private var state: UInt64

    init(seed: Int32) { state = UInt64(truncatingIfNeeded: seed) &* 0x9E37_79B9_7F4A_7C15 }

    /// From 0 up to 1.
    mutating func next() -> Double {
        state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return Double(state >> 40) / Double(1 << 24)
    }

    mutating func angle() -> Double { next() * 2 * .pi }
}
