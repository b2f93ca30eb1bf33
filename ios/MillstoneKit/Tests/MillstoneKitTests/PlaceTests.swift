import MillstoneCore
import MillstoneKit
import XCTest

// Sendable because XCTest on Linux hands the case to the main actor. It holds nothing.
final class PlaceTests: XCTestCase, @unchecked Sendable {
    @MainActor func testATabStaysShownBeneathTheScreensThatItOpens() async throws {
        let player = try Player()
        let store: Store = player.store
        XCTAssertEqual(store.tabs.map(\.command.label), ["Play", "Learn", "Analyse", "You"])
        store.showTab(3)
        try await player.press("Settings")
        XCTAssertEqual([store.shownTab, store.path.count], [3, 1])
        store.goBack(to: 0)
        XCTAssertEqual([store.shownTab, store.path.count], [3, 0])
    }

    @MainActor func testTheThemeAndTheLanguageReachTheTabs() async throws {
        let player = try Player()
        XCTAssertNil(player.store.isDark)
        try await player.press("Settings", "Dark", "Français")
        try player.relaunch()
        XCTAssertEqual(player.store.isDark, true)
        XCTAssertEqual(player.store.tabs.first?.command.label, "Jouer")
    }

    @MainActor func testSetUpShowsEachFieldOnceWithTheRulesFolded() async throws {
        let player = try Player()
        try await player.press("Play Navkakari")
        let form = try player.form
        XCTAssertEqual([form.sections.flatMap(\.fields).count, form.folded.count], [4, 5])
        XCTAssertEqual(form.sections.flatMap(\.fields) + form.folded, form.fields)
    }

    @MainActor func testHelpPutsEachMarkBesideItsMeaning() async throws {
        let player = try Player()
        try await player.press("Play Dara", "Two players", "Start", "Help")
        var meanings: [SampledMark: String] = [:]
        for case .keyed(let sample, let text) in try XCTUnwrap(player.store.dialog).rows {
            meanings[sample.mark] = text
        }
        XCTAssertEqual(meanings[.target], "Red sights: you can take this one.")
    }
}
