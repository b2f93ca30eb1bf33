import MillstoneCore

/// Who stood better, as a tide of the light side's colour against the dark side's. Lengths are in points.
public struct Graph {
    private let turns: [ReviewedTurn]
    private let size: Spot

    public init(_ turns: [ReviewedTurn], width: Double, height: Double) {
        self.turns = turns
        size = Spot(width, height)
    }

    public func turn(at x: Double) -> ReviewedTurn? {
        guard !turns.isEmpty, (0..<size.x).contains(x) else { return nil }
        return turns[min(Int(x / step), turns.count - 1)]
    }

    public var figures: [Figure] {
        let level = Outline.lines([[Spot(0, size.y / 2), Spot(size.x, size.y / 2)]])
        var figures = tide + [.stroke(level, .flat(Ink(0x8A7760, 0.6)), width: 1)]
        for (index, turn) in turns.enumerated() {
            let spot = spot(index)
            // These inks are middle tones, which show on both sides' colours.
            if turn.shown {
                figures.append(
                    .stroke(.lines([[Spot(spot.x, 0), Spot(spot.x, size.y)]]), .flat(Ink(0x5088C4)), width: 2.5))
            }
            if let mark = turn.mark {
                figures += [.disc(spot, mark.radius + 1, Side.white.ink), .disc(spot, mark.radius, Ink(0xD9482F))]
            }
        }
        return figures
    }

    private var step: Double { size.x / Double(turns.count) }

    private func spot(_ index: Int) -> Spot {
        let standing = Double(turns[index].standing ?? 0)
        return Spot((Double(index) + 0.5) * step, size.y / 2 * (1 - 0.86 * standing))
    }

    /// It reaches as far as the analysis has.
    private var tide: [Figure] {
        let crest = turns.indices.filter { turns[$0].standing != nil }.map(spot)
        guard let first = crest.first, let last = crest.last else { return [] }
        let corner = Spot(last.x + step / 2, size.y)
        let shore: [Spot] = [Spot(corner.x, last.y), corner, Spot(0, size.y), Spot(0, first.y)]
        return [
            .fill(.box(from: .zero, to: corner, corner: 0), .flat(Side.black.ink)),
            .fill(.polygon(crest + shore), .flat(Side.white.ink)),
        ]
    }
}

extension Side {
    /// Its flat colour.
    public var ink: Ink {
        switch self {
        case .white: Ink(0xFBF3E0)
        case .black: Ink(0x3A322C)
        }
    }
}

extension TurnMark {
    fileprivate var radius: Double {
        switch self {
        case .inaccuracy: 2
        case .mistake: 3.2
        case .blunder: 4.6
        }
    }
}
