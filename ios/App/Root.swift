import MillstoneCore
import MillstoneKit
import SwiftUI

/// The core's screens as tabs with navigation stacks, with its dialog and notice.
struct Root: View {
    @Environment(Store.self) private var store
    /// A copy of the core's path, because a back swipe is over before the core hears of it.
    @State private var path: [Int] = []

    var body: some View {
        VStack(spacing: 0) {
            if store.tabs.isEmpty { NavigationStack { Page(page: store.pages[0]) } } else { tabs }
            if let notice = store.notice { NoticeBar(notice: notice) }
        }
        .onChange(of: store.path, initial: true) { path = store.path }
        .onChange(of: path) {
            store.goBack(to: path.count)
            path = store.path
        }
        .overlay(alignment: .top) { Toast() }
        .modifier(Dialogs())
        .modifier(FilePickers(files: store.files))
        .modifier(Haptics())
        .modifier(HomeSwipe())
        .tint(Color.clay)
        .statusBarHidden(store.fullScreen)
        .persistentSystemOverlays(store.fullScreen ? .hidden : .automatic)
        .preferredColorScheme(store.isDark.map { $0 ? .dark : .light })
    }

    /// Each place has a stack of its own, and the core's screens lie on that of the shown one.
    private var tabs: some View {
        TabView(selection: Binding(get: { store.shownTab }, set: { store.showTab($0) })) {
            Each(store.tabs) { index, tab in
                NavigationStack(path: index == store.shownTab ? $path : .constant([])) {
                    PlacePage(index: index).navigationDestination(for: Int.self) {
                        Page(page: store.pages[$0]).toolbar(.hidden, for: .tabBar)
                    }
                }
                .tabItem { Label(tab.command.label, systemImage: tab.command.glyph.symbol) }
                .badge(tab.waiting)
                .tag(index)
            }
        }
    }
}

/// The screen at one depth of the stack. It reads none of the page's parts, so that each is rebuilt alone.
private struct Page: View {
    let page: PageModel

    var body: some View {
        PageContents(page: page).modifier(NavigationBar(page: page)).environment(page)
    }
}

private struct PageContents: View {
    let page: PageModel

    var body: some View {
        screen
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            .scrollContentBackground(.hidden)
            .background(Color.linen)
            .background { BackSwipe(isEnabled: !page.isInPlay) }
    }

    @ViewBuilder private var screen: some View {
        switch page.screen {
        // The tabs draw its places.
        case .home: EmptyView()
        case .form(let form): FormPage(form: form)
        case .play(let play): PlayPage(play: play)
        case .studies(let studies): StudiesPage(studies: studies)
        case .history(let history): HistoryPage(history: history)
        case .review(let review): ReviewPage(review: review)
        case .editor(let editor): EditorPage(editor: editor)
        }
    }
}
