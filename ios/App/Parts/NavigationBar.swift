import MillstoneCore
import MillstoneKit
import SwiftUI

/// A screen's title, with its menu. It reads nothing that a turn or a tick changes.
struct NavigationBar: ViewModifier {
    let page: PageModel
    @Environment(Store.self) private var store

    func body(content: Content) -> some View {
        let bar = page.bar
        content
            .navigationTitle(bar.title)
            .navigationBarTitleDisplayMode(bar.isLarge ? .large : .inline)
            .modifier(SerifLargeTitle(title: bar.title))
            .toolbar {
                if let subtitle = bar.subtitle {
                    ToolbarItem(placement: .principal) { twoLines(bar.title, subtitle) }
                }
                if !bar.menu.isEmpty {
                    ToolbarItem(placement: .primaryAction) { menu(bar.menu) }
                }
            }
    }

    private func twoLines(_ title: String, _ subtitle: String) -> some View {
        VStack(spacing: 0) {
            Heading(title, .headline)
            Text(subtitle).font(.caption).foregroundStyle(Color.aside)
        }
        .lineLimit(1)
        .minimumScaleFactor(0.6)
        .accessibilityElement(children: .combine)
    }

    private func menu(_ commands: [Command]) -> some View {
        Menu {
            Each(commands) { CommandButton($0) }
        } label: {
            Label(store.menuLabel, systemImage: Glyph.more.symbol)
        }
    }
}

/// iOS 26 ignores the font that `useSerifTitles` gives a large title, but takes a view in its place.
struct SerifLargeTitle: ViewModifier {
    let title: String

    func body(content: Content) -> some View {
        if #available(iOS 26, *) {
            content.toolbar {
                ToolbarItem(placement: .largeTitle) {
                    Heading(title, .largeTitle)
                        .lineLimit(1)
                        .minimumScaleFactor(0.6)
                        .frame(maxWidth: .infinity, alignment: .leading)
                }
            }
        } else {
            content
        }
    }
}
