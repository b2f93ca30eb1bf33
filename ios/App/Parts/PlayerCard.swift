import MillstoneCore
import MillstoneKit
import SwiftUI

/// One side's name, stones and clock. The side to move has a heavy border and a bright ground.
struct PlayerCard: View {
    let card: SideCard
    let style: BoardStyle
    /// Whether it has a row to itself.
    let roomy: Bool
    @Environment(PageModel.self) private var page

    private var clock: ClockFace? { page.clocks[card.side] }

    var body: some View {
        contents
            .lineLimit(1)
            .minimumScaleFactor(0.4)
            .padding(.horizontal, 10)
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            .plaque(Color.plaque.opacity(card.toMove ? 1 : 0.4))
            .overlay { RoundedRectangle(cornerRadius: 16).stroke(Color.clay, lineWidth: card.toMove ? 2 : 0) }
            .accessibilityElement(children: .ignore)
            .accessibilityLabel(card.label)
            .accessibilityValue(clock?.label ?? "")
    }

    @ViewBuilder private var contents: some View {
        if roomy {
            HStack(spacing: 10) {
                emblem.frame(width: 32, height: 32)
                VStack(alignment: .leading, spacing: 0) {
                    HStack(spacing: 8) {
                        name.frame(maxWidth: .infinity, alignment: .leading)
                        // Beside a clock, the detail needs the whole line below.
                        if clock != nil { tally }
                    }
                    Text(card.detail).font(.caption).foregroundStyle(Color.aside)
                }
                .frame(maxWidth: .infinity, alignment: .leading)
                if let clock { ClockReading(clock: clock).font(.title3) } else { tally }
            }
        } else {
            VStack(alignment: .leading, spacing: 2) {
                HStack(spacing: 6) {
                    emblem.frame(width: 16, height: 16)
                    name.frame(maxWidth: .infinity, alignment: .leading)
                    if let clock { ClockReading(clock: clock).font(.subheadline) }
                }
                tally
            }
        }
    }

    private var name: Text { Text(card.name).font(.subheadline.weight(.semibold)) }

    private var emblem: some View { MotifPicture(motif: .emblem(style: style, side: card.side)) }

    private var tally: some View {
        FittedPicture {
            .counts(side: card.side, onBoard: card.onBoard, inHand: card.inHand, taken: card.taken, size: $0)
        }
        .frame(maxHeight: 20)
    }
}

private struct ClockReading: View {
    let clock: ClockFace

    var body: some View {
        let fill: Color = clock.low ? .alarm : clock.running ? .soot : .sand
        Text(clock.reading)
            .monospacedDigit()
            .fontWeight(clock.low ? .heavy : .semibold)
            .foregroundStyle(clock.low || clock.running ? Color.linen : Color.aside)
            .padding(.horizontal, 6)
            .background(fill, in: RoundedRectangle(cornerRadius: 6))
            .layoutPriority(1)
    }
}
