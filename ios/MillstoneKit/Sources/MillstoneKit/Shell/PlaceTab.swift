import MillstoneCore

/// What the tab bar shows of a place. It does not change with the place's contents.
public struct PlaceTab: Equatable, Sendable {
    public let command: Command
    /// How many things wait there.
    public let waiting: Int
}

extension Frame {
    /// None while another app has the saves.
    var places: [PlaceView] {
        guard case .home(let home) = screens.first else { return [] }
        return home.places
    }
}
