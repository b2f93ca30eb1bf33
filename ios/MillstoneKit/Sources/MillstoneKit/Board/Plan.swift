import MillstoneCore

/// The part of a board that no turn changes. Lengths are fractions of its width.
public struct Plan: Hashable, Sendable {
    public let style: BoardStyle
    public let stoneRadius: Double
    public let points: [Spot]
    let height: Double
    let lines: [BoardLine]
    let legends: [Legend]

    /// How much of the slab's edge shows below its face.
    static let thickness = 0.02

    public init(_ board: BoardView, lettered: Bool = true) {
        style = board.style
        stoneRadius = Double(board.stoneRadius)
        points = board.points.map { Spot(Double($0.x), Double($0.y)) }
        height = Double(board.height)
        lines = board.lines
        legends = lettered ? board.legends : []
    }

    /// Its width over its height, edge included.
    public var aspect: Double { 1 / (height + Self.thickness) }

    /// The distance between the closest points.
    public var spacing: Double {
        points.flatMap { one in points.map { ($0 - one).length } }.filter { $0 > 0 }.min() ?? 1
    }

    public subscript(point: Int32) -> Spot { points[Int(point)] }

    /// The point nearest to `spot`, or nil off the board.
    public func nearest(to spot: Spot) -> Int32? {
        guard (0...1).contains(spot.x), (0...height).contains(spot.y) else { return nil }
        return points.indices.min { (points[$0] - spot).length < (points[$1] - spot).length }.map { Int32($0) }
    }
}
