import Foundation
import MillstoneCore
import MillstoneKit
import Observation
import XCTest

/// SwiftUI rebuilds a view when Observation reports a change in what it read. These tests listen in the same way.
///
/// It is Sendable because XCTest on Linux hands the case to the main actor.
final class RebuildTests: XCTestCase, @unchecked Sendable {
    @MainActor func testATickChangesOnlyTheClocks() async throws {
        let player = try Player()
        try await player.startTimedMatch()
        try await player.tap("a7")
        let changed = try await player.partsChanged { try await player.wait(seconds: 1) }
        XCTAssertEqual(changed, ["clocks"])
        XCTAssertEqual(player.store.top.clocks.mapValues(\.reading), [.white: "1:00", .black: "0:59"])
    }

    @MainActor func testATickLeavesAnOpenDialogAlone() async throws {
        let player = try Player()
        try await player.startTimedMatch()
        try await player.act(.resign)
        XCTAssertEqual(player.store.dialog?.kind, .question)
        let changed = try await player.partsChanged { try await player.wait(seconds: 1) }
        XCTAssertEqual(changed.subtracting(["clocks"]), [])
    }

    @MainActor func testATurnChangesTheScreenAndLeavesTheMenuAlone() async throws {
        let player = try Player()
        try await player.startTimedMatch()
        try await player.tap("a7")
        let changed = try await player.partsChanged { try await player.tap("a1") }
        XCTAssertTrue(changed.contains("screen"))
        XCTAssertFalse(changed.contains("bar"))
        XCTAssertEqual(player.store.top.bar.menu, try player.play.menu)
    }

    @MainActor func testAnAnalysisUnderWayLeavesTheMenuAlone() async throws {
        let player = try Player()
        try await player.act(.openImport)
        try await player.act(.edit(entry: .record, text: recordOfTwoTurns()))
        player.store.send(.readRecord)
        XCTAssertFalse(player.store.top.bar.menu.isEmpty)
        let changed = try await player.partsChanged { try await player.act(.poll) }
        XCTAssertEqual(changed, ["screen"])
    }

    @MainActor func testTheMenuFollowsTheEndOfAGame() async throws {
        let player = try Player()
        try await player.startTimedMatch()
        try await player.tap("a7")
        let changed = try await player.partsChanged { try await player.wait(seconds: 61) }
        XCTAssertTrue(changed.contains("bar"))
        XCTAssertEqual(player.store.top.bar.menu, try player.play.menu)
    }

    @MainActor func testTakingTheClocksOffLosesNothingElse() async throws {
        let player = try Player()
        try await player.press("Play Navkakari", "Two players", "Start")
        let play = try player.play
        XCTAssertEqual(player.store.top.screen, .play(play: play))
        // The compiler would not notice a new field that has a default.
        let fields = [Mirror(reflecting: play), Mirror(reflecting: play.far)].map(\.children.count)
        XCTAssertEqual(fields, [15, 9], "copy the new field in PageModel.swift")
    }

    @MainActor private func recordOfTwoTurns() async throws -> String {
        let player = try Player()
        try await player.press("Play Navkakari", "Two players", "Start")
        try await player.tap("d6 f4")
        try await player.act(.copyRecord)
        return try XCTUnwrap(player.phone.pasteboard.text)
    }
}

extension Player {
    /// Which of the parts that a view can read are reported as changed during `step`.
    fileprivate func partsChanged(during step: @MainActor () async throws -> Void) async throws -> Set<String> {
        let (store, top): (Store, PageModel) = (store, store.top)
        let parts: [String: () -> Any?] = [
            "pages": { store.pages }, "path": { store.path }, "dialog": { store.dialog },
            "latestDialog": { store.latestDialog }, "notice": { store.notice }, "menuLabel": { store.menuLabel },
            "fullScreen": { store.fullScreen }, "pulse": { store.pulse }, "toast": { store.toast },
            "screen": { top.screen }, "clocks": { top.clocks }, "bar": { top.bar }, "isInPlay": { top.isInPlay },
            "beneath": { store.pages[..<store.path.count].map { ($0.screen, $0.bar) } },
        ]
        let (changes, report) = AsyncStream<String>.makeStream()
        for (name, read) in parts {
            withObservationTracking {
                _ = read()
            } onChange: {
                report.yield(name)
            }
        }
        try await step()
        report.finish()
        var changed = Set<String>()
        for await name in changes { changed.insert(name) }
        return changed
    }
}
