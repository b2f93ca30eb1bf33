import Foundation

/// A place in a drawing, or the way from one to another. `y` runs downwards.
public struct Spot: Hashable, Sendable {
    public var x: Double
    public var y: Double

    public static let zero = Spot(0, 0)

    public init(_ x: Double, _ y: Double) { (self.x, self.y) = (x, y) }

    init(angle: Double, length: Double) { self.init(cos(angle) * length, sin(angle) * length) }

    var length: Double { hypot(x, y) }

    static func + (one: Spot, other: Spot) -> Spot { Spot(one.x + other.x, one.y + other.y) }
    static func - (one: Spot, other: Spot) -> Spot { Spot(one.x - other.x, one.y - other.y) }
    static func * (spot: Spot, factor: Double) -> Spot { Spot(spot.x * factor, spot.y * factor) }
}
