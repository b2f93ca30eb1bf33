import SwiftUI

/// A view for each item of a list whose items are known by their place in it.
struct Each<Item, Row: View>: View {
    private let items: [Item]
    private let row: (Int, Item) -> Row

    init(_ items: [Item], @ViewBuilder row: @escaping (Int, Item) -> Row) {
        self.items = items
        self.row = row
    }

    init(_ items: [Item], @ViewBuilder row: @escaping (Item) -> Row) {
        self.init(items) { _, item in row(item) }
    }

    var body: some View {
        ForEach(Array(items.enumerated()), id: \.offset) { row($0.offset, $0.element) }
    }
}
