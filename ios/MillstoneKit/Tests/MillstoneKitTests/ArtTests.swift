import MillstoneCore
import MillstoneKit
import XCTest

final class ArtTests: XCTestCase {
    func testNoTwoMarksDifferByColourAlone() {
        let points = [PointMark.plain, .destination, .preview, .banned, .landing].map { BoardView.sample(mark: $0) }
        let stones = [StoneMark.target, .doomed].map {
            BoardView.sample(stones: [StoneView(id: 1, side: .black, point: 0, mark: $0)])
        }
        let traces = [TraceKind.latest, .suggested].map {
            BoardView.sample(traces: [Trace(kind: $0, origin: nil, arrivals: [0], capture: nil)])
        }
        let shapes = (points + stones + traces + [.sample(cursor: 0)]).map { $0.marksAbove.flatMap(outlines) }
        for shape in shapes { XCTAssertEqual(shapes.filter { $0 == shape }.count, 1, "\(shape)") }
    }

    func testTheWoodAndEachPebbleLookTheSameEveryTime() {
        XCTAssertTrue(Plan(.sample()).ground == Plan(.sample()).ground)
        XCTAssertEqual(StoneArt.stone(.hollows, .white, id: 4), StoneArt.stone(.hollows, .white, id: 4))
        XCTAssertNotEqual(StoneArt.stone(.hollows, .white, id: 4), StoneArt.stone(.hollows, .white, id: 5))
    }

    func testATapOnTheGraphFindsItsTurn() {
        let graph = Graph(turns([0, 0.5, nil, nil]), width: 200, height: 60)
        XCTAssertEqual([-1, 0, 49, 50, 199, 200].map { graph.turn(at: $0)?.text }, [nil, "0", "0", "1", "3", nil])
        XCTAssertNil(Graph([], width: 200, height: 60).turn(at: 10))
    }

    func testTheTideRisesForWhiteAndStopsWhereTheAnalysisHas() {
        let shapes = Graph(turns([0, 1, nil, nil]), width: 200, height: 100).figures.flatMap(outlines)
        guard case .polygon(let tide) = shapes[1] else { return XCTFail("\(shapes)") }
        XCTAssertEqual(tide[0], Spot(25, 50))
        XCTAssertLessThan(tide[1].y, 10)
        XCTAssertEqual(tide.map(\.x).max(), 100)
    }

    private func turns(_ standings: [Float?]) -> [ReviewedTurn] {
        standings.enumerated().map {
            ReviewedTurn(text: "\($0)", label: "", side: .white, standing: $1, mark: nil, shown: false, action: .poll)
        }
    }

    private func outlines(of figure: Figure) -> [Outline] {
        switch figure {
        case .fill(let outline, _), .stroke(let outline, _, _, _): [outline]
        case .letters: []
        case .clipped(_, let inside): inside.flatMap(outlines)
        }
    }
}
