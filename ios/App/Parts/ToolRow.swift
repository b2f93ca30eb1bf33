import MillstoneCore
import SwiftUI

/// Buttons that keep to one row at any text size.
struct ToolRow: View {
    let commands: [Command]
    /// How many lines a label may take.
    var lines = 1

    var body: some View {
        HStack(alignment: .top, spacing: 0) {
            Each(commands) { Tool(command: $0, lines: lines) }
        }
    }
}

/// As in a tab bar, a long press enlarges it.
private struct Tool: View {
    let command: Command
    let lines: Int

    var body: some View {
        CommandButton(command: command) {
            VStack(spacing: 2) {
                Image(systemName: command.glyph.symbol).font(.system(size: 20)).frame(height: 24)
                Text(command.label).font(.caption).lineLimit(lines).minimumScaleFactor(0.6)
            }
            .multilineTextAlignment(.center)
            .frame(maxWidth: .infinity, minHeight: 48)
            .plaque(command.emphasis == .primary ? .clayWash : .clear)
        }
        .buttonStyle(.borderless)
        .hoverEffect()
        .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
        .accessibilityLabel(command.label)
        .accessibilityShowsLargeContentViewer { Label(command.label, systemImage: command.glyph.symbol) }
    }
}
