import MillstoneCore
import MillstoneKit
import SwiftUI

/// One of home's places, at the root of its tab.
struct PlacePage: View {
    let index: Int
    @Environment(Store.self) private var store
    @Environment(\.dynamicTypeSize) private var textSize

    var body: some View {
        if case .home(let home) = store.pages[0].screen {
            let place = home.places[index]
            ScrollView {
                VStack(alignment: .leading, spacing: 12) {
                    Aside(place.tagline)
                    Each(place.waiting) { TileButton(tile: $0) }
                    if place.hasGames { cards(home.games) }
                    Each(place.fields) { FieldRow(field: $0) }
                }
                .column(widest: 880)
                .padding([.horizontal, .bottom], 16)
            }
            .background(Color.linen)
            .navigationTitle(place.title)
            .navigationBarTitleDisplayMode(.large)
            .modifier(SerifLargeTitle(title: place.title))
            .environment(store.pages[0])
        }
    }

    /// Two columns where both are wide enough, else one.
    private func cards(_ games: [GameCard]) -> some View {
        let size: GridItem.Size = textSize.isAccessibilitySize ? .flexible() : .adaptive(minimum: 288)
        return LazyVGrid(columns: [GridItem(size, spacing: 20, alignment: .top)], spacing: 12) {
            Each(games) { GameInvitation(game: $0) }
        }
    }
}
