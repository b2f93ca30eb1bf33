import MillstoneCore
import MillstoneKit
import SwiftUI

/// Lays out a screen around a board that is as large as fits. The panel gets what is left.
struct BoardScaffold<Panel: View>: View {
    let board: BoardView
    var players: (far: SideCard, near: SideCard)?
    var curtain: Curtain?
    @ViewBuilder let panel: Panel
    @Environment(\.appearance) private var appearance
    @ScaledMetric(relativeTo: .subheadline) private var twoLines = 38.0

    private var gap: CGFloat { CGFloat(BoardLayout.gap) }
    private var cardHeight: Double { players == nil ? 0 : twoLines + 12 }

    var body: some View {
        let art = drawBoard(board: board, appearance: appearance)
        GeometryReader { space in
            let layout = BoardLayout(
                width: Double(space.size.width), height: Double(space.size.height), aspect: Double(art.aspect),
                textScale: twoLines / 38, cardHeight: cardHeight)
            arranged(layout, art).frame(maxWidth: .infinity, maxHeight: .infinity)
        }
        // Nothing is typed here, so no keyboard or its toolbar may move the board.
        .ignoresSafeArea(.keyboard)
        .modifier(Shortcuts())
    }

    @ViewBuilder private func arranged(_ layout: BoardLayout, _ art: BoardArt) -> some View {
        let margin = CGFloat(layout.margin)
        if layout.isWide {
            HStack(spacing: 0) {
                coveredBoard(layout, art).padding(.leading, margin)
                VStack(spacing: gap) {
                    if layout.cardsHaveRows {
                        playerCard(players?.far, roomy: true)
                        playerCard(players?.near, roomy: true)
                    } else {
                        bothCards
                    }
                    panel
                }
                .padding(.horizontal, margin + 6)
                .padding(.vertical, margin)
                .frame(maxWidth: 560)
            }
        } else {
            // On a tall screen the two sides face each other across the board.
            VStack(spacing: gap) {
                if layout.cardsHaveRows { playerCard(players?.far, roomy: true) } else { bothCards }
                coveredBoard(layout, art)
                if layout.cardsHaveRows { playerCard(players?.near, roomy: true) }
                panel.padding(.horizontal, 6)
            }
            .padding(.horizontal, margin)
        }
    }

    private func coveredBoard(_ layout: BoardLayout, _ art: BoardArt) -> some View {
        Board(board: board, art: art, width: CGFloat(layout.boardWidth))
            .accessibilityHidden(curtain != nil)
            .overlay {
                if let curtain { CurtainCard(curtain: curtain) }
            }
    }

    @ViewBuilder private var bothCards: some View {
        if let players {
            HStack(spacing: gap) {
                playerCard(players.far, roomy: false)
                playerCard(players.near, roomy: false)
            }
        }
    }

    @ViewBuilder private func playerCard(_ card: SideCard?, roomy: Bool) -> some View {
        if let card { PlayerCard(card: card, style: board.style, roomy: roomy).frame(height: CGFloat(cardHeight)) }
    }
}

private struct CurtainCard: View {
    let curtain: Curtain

    var body: some View {
        ViewThatFits(in: .vertical) {
            words
            ScrollView { words }
        }
        .frame(maxWidth: 320)
        .plaque()
        .padding(16)
    }

    private var words: some View {
        VStack(spacing: 8) {
            Heading(curtain.title, .title3)
            Aside(curtain.detail)
            CommandRows(commands: curtain.commands)
        }
        .multilineTextAlignment(.center)
        .padding(16)
    }
}
