/// The inks of the marks. Each is edged with `casing`, and so stands out on any wood or stone.
extension Ink {
    static let gold = Ink(0xFFD45E)
    static let chalk = Ink(0xFFF6E0)
    static let vermilion = Ink(0xFF5F47)
    static let jade = Ink(0x7DF0C0)
    static let sky = Ink(0xA5DCFF)
    static let casing = Ink(0x2A1305, 0.6)
}

/// Draws marks on a board. Lengths are in stone radii, so that marks keep their proportions on every board.
struct Pen {
    private(set) var figures: [Figure] = []
    private let radius: Double

    private static let edge = 0.04

    init(stoneRadius: Double) { radius = stoneRadius }

    mutating func haze(_ centre: Spot, _ size: Double, _ ink: Ink) {
        figures.append(.haze(centre, size * radius, ink, solid: 0.7))
    }

    mutating func dot(_ centre: Spot, _ size: Double, _ ink: Ink) {
        figures.append(.disc(centre, (size + Self.edge) * radius, Ink.casing.faded(ink.opacity)))
        figures.append(.disc(centre, size * radius, ink))
    }

    mutating func ring(_ centre: Spot, _ size: Double, _ ink: Ink, width: Double = 0.1, dashes: Double? = nil) {
        let girth: Double = 2 * .pi * size * radius
        let pattern = dashes.map { [0.42 * girth / $0, 0.58 * girth / $0] }
        stroke([.circle(centre, size * radius)], ink, width: width, dashes: pattern ?? [])
    }

    mutating func frame(_ centre: Spot, _ size: Double, _ ink: Ink) {
        let half = Spot(size, size) * radius
        stroke([.box(from: centre - half, to: centre + half, corner: 0.45 * radius)], ink, width: 0.13)
    }

    mutating func cross(_ centre: Spot, _ size: Double, _ ink: Ink) {
        let arms = [Spot(size, size) * radius, Spot(size, -size) * radius]
        stroke([.lines(arms.map { [centre - $0, centre + $0] })], ink, width: 0.19)
    }

    /// The road sign: a ring with a bar across it.
    mutating func noEntry(_ centre: Spot, _ size: Double, _ ink: Ink) {
        let arm = Spot(angle: .pi / 4, length: size * radius)
        stroke([.circle(centre, size * radius), .lines([[centre - arm, centre + arm]])], ink, width: 0.14)
    }

    /// A ring with four strokes that point at `centre`.
    mutating func sights(_ centre: Spot, _ size: Double, _ ink: Ink) {
        let (outer, inner) = (size * radius, (size - 0.36) * radius)
        let ways = [Spot(1, 0), Spot(-1, 0), Spot(0, 1), Spot(0, -1)]
        let ticks = ways.map { way -> [Spot] in [centre + way * outer, centre + way * inner] }
        stroke([.circle(centre, outer), .lines(ticks)], ink, width: 0.12)
    }

    /// An arrow that starts `after` past `from` and stops `before` short of `to`.
    mutating func arrow(from: Spot, to: Spot, after: Double, before: Double, _ ink: Ink, width: Double) {
        let along = (to - from) * (radius / (to - from).length)
        let across = Spot(-along.y, along.x)
        let tip = to - along * before
        let barb = 0.14 + 1.3 * width
        let head: [Spot] = [tip - (along + across) * barb, tip, tip - (along - across) * barb]
        stroke([.lines([[from + along * after, tip], head])], ink, width: width)
    }

    private mutating func stroke(_ outlines: [Outline], _ ink: Ink, width: Double, dashes: [Double] = []) {
        for (ink, width) in [(Ink.casing.faded(ink.opacity), width + 2 * Self.edge), (ink, width)] {
            for outline in outlines {
                figures.append(.stroke(outline, .flat(ink), width: width * radius, dashes: dashes))
            }
        }
    }
}
