import MillstoneCore
import SwiftUI

/// A board lying askew on a cloth, with its names and the two ways to it.
struct GameInvitation: View {
    let game: GameCard
    @Environment(\.dynamicTypeSize) private var textSize

    var body: some View {
        VStack(spacing: 10) {
            HStack(alignment: .top, spacing: 14) {
                names.frame(maxWidth: .infinity, alignment: .leading)
                if !textSize.isAccessibilitySize {
                    BoardPicture(board: game.board).frame(width: 92, height: 92).rotationEffect(.degrees(7))
                }
            }
            if textSize.isAccessibilitySize { waysIn(narrow: nil) } else { HStack(spacing: 8) { waysIn(narrow: 108) } }
        }
        .padding(14)
        .background(game.board.style.cloth, in: RoundedRectangle(cornerRadius: 24))
        // The cloth is dark by day too.
        .environment(\.colorScheme, .dark)
    }

    private var names: some View {
        VStack(alignment: .leading, spacing: 2) {
            Heading(game.title, .title).lineLimit(1).minimumScaleFactor(0.5)
            Text(game.subtitle).font(.subheadline.weight(.semibold)).foregroundStyle(Color.clay)
            Text(game.blurb).font(.subheadline)
        }
        .foregroundStyle(Color.soot)
    }

    @ViewBuilder private func waysIn(narrow: CGFloat?) -> some View {
        if let lead = game.lead {
            CommandButton(command: lead.command) {
                VStack(spacing: 0) {
                    Text(lead.command.label).font(.subheadline.weight(.semibold))
                    Text(lead.detail).font(.caption)
                }
                .lineLimit(1)
                .minimumScaleFactor(0.5)
                .foregroundStyle(Color.onClay)
                .frame(maxWidth: .infinity, minHeight: 40)
            }
            .buttonStyle(.borderedProminent)
        }
        if let setup = game.setup {
            CommandButton(command: setup) {
                Text(setup.label)
                    .font(.subheadline.weight(.semibold))
                    .lineLimit(2)
                    .minimumScaleFactor(0.6)
                    .frame(maxWidth: .infinity, minHeight: 40)
            }
            .buttonStyle(.bordered)
            .frame(width: narrow)
        }
    }
}
