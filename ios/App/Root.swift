import MillstoneCore
import MillstoneKit
import SwiftUI

/// The core's screens as a navigation stack, with its dialog and notice.
struct Root: View {
    @Environment(Store.self) private var store
    /// A copy of the core's path, because a back swipe is over before the core hears of it.
    @State private var path: [Int] = []

    var body: some View {
        VStack(spacing: 0) {
            NavigationStack(path: $path) {
                Page(depth: 0).navigationDestination(for: Int.self) { Page(depth: $0) }
            }
            if let notice = store.frame.notice { NoticeBar(notice: notice) }
        }
        .onChange(of: store.path, initial: true) { path = store.path }
        .onChange(of: path) {
            store.goBack(to: path.count)
            path = store.path
        }
        .overlay(alignment: .top) { Toast() }
        .modifier(Dialogs())
        .tint(Color.clay)
        .statusBarHidden(store.frame.fullScreen)
        .persistentSystemOverlays(store.frame.fullScreen ? .hidden : .automatic)
    }
}

/// The screen at one depth of the stack.
private struct Page: View {
    let depth: Int
    @Environment(Store.self) private var store

    var body: some View {
        screen
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            .scrollContentBackground(.hidden)
            .background(Color.linen)
    }

    @ViewBuilder private var screen: some View {
        switch store.screens[depth] {
        case .home(let home): HomePage(home: home)
        case .form(let form): FormPage(form: form)
        case .play(let play): PlayPage(play: play)
        case .studies(let studies): StudiesPage(studies: studies)
        case .history(let history): HistoryPage(history: history)
        case .review(let review): ReviewPage(review: review)
        }
    }
}
