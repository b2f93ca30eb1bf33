import MillstoneCore
import MillstoneKit
import XCTest

final class BoardInputTests: XCTestCase {
    private let plan = Plan(.sample())

    func testATouchInsideTheBoardGoesToTheNearestPoint() {
        XCTAssertEqual(plan.nearest(to: Spot(0, 0)), 0)
        XCTAssertEqual(plan.nearest(to: Spot(0.37, 0.37)), 0)
        XCTAssertEqual(plan.nearest(to: Spot(0.38, 0.38)), 4)
        XCTAssertEqual(plan.nearest(to: Spot(1, 0.75)), 5)
    }

    func testATouchOutsideTheBoardGoesToNoPoint() {
        for spot in [Spot(-0.01, 0.3), Spot(1.01, 0.3), Spot(0.5, -0.01), Spot(0.5, 0.76), Spot(.nan, 0.3)] {
            XCTAssertNil(plan.nearest(to: spot), "\(spot)")
        }
    }

    func testATremblingTapCarriesNoStone() {
        var finger = Finger()
        XCTAssertEqual(finger.move(to: Spot(0.25, 0.25), on: plan), .press(point: 0))
        XCTAssertNil(finger.move(to: Spot(0.26, 0.25), on: plan))
        XCTAssertNil(finger.carrying)
        XCTAssertEqual(finger.lift(at: Spot(0.26, 0.25), on: plan), .release(point: 0))
    }

    func testADragReportsEachNewPointOnce() {
        var finger = Finger()
        let actions = [0.25, 0.3, 0.45, 0.5, 1.2, 1.3].compactMap { finger.move(to: Spot($0, 0.25), on: plan) }
        XCTAssertEqual(actions, [.press(point: 0), .drag(point: 1), .drag(point: nil)])
        XCTAssertEqual(finger.carrying, Spot(1.3, 0.25))
        XCTAssertEqual(finger.lift(at: Spot(1.3, 0.25), on: plan), .release(point: nil))
        XCTAssertNil(finger.carrying)
    }

    func testATouchThatTheSystemTakesAwayIsReleasedOnNoPointAndOnlyOnce() {
        var finger = Finger()
        _ = finger.move(to: Spot(0.25, 0.25), on: plan)
        XCTAssertEqual(finger.lift(at: nil, on: plan), .release(point: nil))
        XCTAssertNil(finger.lift(at: nil, on: plan))
    }

    func testAPointerReportsEachNewPointOnce() {
        var pointer = Pointer()
        let spots = [Spot(0.25, 0.5), Spot(0.26, 0.5), Spot(0.5, 0.5), nil, nil]
        XCTAssertEqual(
            spots.compactMap { pointer.move(to: $0, on: plan) },
            [.hover(point: 3), .hover(point: 4), .hover(point: nil)])
    }

    func testVoiceOversElementsTouchWithoutOverlapping() {
        XCTAssertEqual(plan.spacing, 0.25)
    }
}
