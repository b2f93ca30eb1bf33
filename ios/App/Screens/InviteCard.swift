import MillstoneCore
import MillstoneKit
import SwiftUI

/// A room that awaits its guest. The card takes the board's place, since over a small board no QR code would fit.
struct InviteCard: View {
    let play: PlayScreen
    let curtain: Curtain
    let qr: QrCode
    @Environment(\.dynamicTypeSize) private var textSize
    @ScaledMetric(relativeTo: .subheadline) private var textScale = 1.0

    var body: some View {
        GeometryReader { space in
            card(InviteLayout(width: Double(space.size.width), height: Double(space.size.height), textScale: textScale))
                .frame(maxWidth: .infinity, maxHeight: .infinity)
        }
        .padding(12)
        .ignoresSafeArea(.keyboard)
        .modifier(Shortcuts())
    }

    /// Very large buttons would leave the words no room, so then only the first stays in sight.
    private var pinnedCount: Int { textSize.isAccessibilitySize ? 1 : curtain.commands.count }

    private func card(_ layout: InviteLayout) -> some View {
        HStack(spacing: CGFloat(layout.margin)) {
            if layout.isWide { picture(layout) }
            VStack(spacing: 8) {
                ViewThatFits(in: .vertical) {
                    words(layout)
                    ScrollView { words(layout) }
                }
                CommandRows(commands: Array(curtain.commands.prefix(1)))
                CommandRows(commands: Array(curtain.commands.prefix(pinnedCount).dropFirst()))
            }
        }
        .padding(CGFloat(layout.margin))
        .frame(maxWidth: layout.isWide ? 740 : 400)
        .plaque()
    }

    private func words(_ layout: InviteLayout) -> some View {
        VStack(spacing: 8) {
            Heading(curtain.title, .title3)
            if let warning = play.status.warning { Trouble(text: warning) }
            if !layout.isWide { picture(layout) }
            if let code = curtain.code { RoomCode(code: code) }
            Aside(curtain.detail)
            Facts(phase: nil, badges: play.badges)
            CommandRows(commands: Array(curtain.commands.dropFirst(pinnedCount)))
        }
        .multilineTextAlignment(.center)
        .frame(maxWidth: .infinity)
        .padding(.bottom, 4)
    }

    private func picture(_ layout: InviteLayout) -> some View {
        MotifPicture(motif: .qrCode(text: qr.text))
            .frame(width: CGFloat(layout.qrSide), height: CGFloat(layout.qrSide))
            .accessibilityElement()
            .accessibilityLabel(qr.label)
            .accessibilityAddTraits(.isImage)
    }
}

/// Large, and spelt out by VoiceOver.
private struct RoomCode: View {
    let code: String

    var body: some View {
        Text(code)
            .speechSpellsOutCharacters()
            .font(.system(.largeTitle, design: .monospaced, weight: .bold))
            .foregroundStyle(Color.clay)
            .lineLimit(1)
            .minimumScaleFactor(0.5)
    }
}
