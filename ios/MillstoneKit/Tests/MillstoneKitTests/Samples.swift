import MillstoneCore
import MillstoneKit

extension BoardView {
    /// Two rows of three points, a quarter of its width apart.
    static func sample(
        style: BoardStyle = .hollows, mark: PointMark = .plain, stones: [StoneView] = [], traces: [Trace] = [],
        cursor: Int32? = nil
    ) -> BoardView {
        let points = (0..<6).map { index in
            PointView(
                name: "", x: Float(index % 3 + 1) / 4, y: Float(index / 3 + 1) / 4, label: "",
                mark: index == 0 ? mark : .plain, spotlit: false)
        }
        return BoardView(
            style: style, label: "", height: 0.75, stoneRadius: 0.08, points: points, lines: [], legends: [],
            stones: stones, traces: traces, cursor: cursor, carried: nil, interactive: true)
    }
}
