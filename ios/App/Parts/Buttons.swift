import MillstoneCore
import MillstoneKit
import SwiftUI

/// A button that sends its command, in the style of wherever it is put.
struct CommandButton<Face: View>: View {
    let command: Command
    @ViewBuilder let face: Face
    @Environment(Store.self) private var store

    var body: some View {
        Button(role: command.emphasis.role) {
            store.send(command.action)
        } label: {
            face
        }
        .disabled(!command.enabled)
    }
}

extension CommandButton where Face == Label<Text, Image> {
    init(_ command: Command) {
        self.init(command: command) { Label(command.label, systemImage: command.glyph.symbol) }
    }
}

extension Emphasis {
    var role: ButtonRole? {
        switch self {
        case .normal, .primary: nil
        case .destructive: .destructive
        }
    }
}

/// A button that shows only its glyph.
struct GlyphButton: View {
    let command: Command

    var body: some View {
        CommandButton(command: command) {
            Image(systemName: command.glyph.symbol)
                .font(.title3)
                .frame(minWidth: 48, minHeight: 48)
                .contentShape(Rectangle())
        }
        .buttonStyle(.borderless)
        .hoverEffect()
        .accessibilityLabel(command.label)
    }
}

/// Buttons side by side, or in pairs, or one above another: whichever fits.
struct CommandRows: View {
    let commands: [Command]

    var body: some View {
        if !commands.isEmpty {
            ViewThatFits(in: .horizontal) {
                rows(of: commands.count)
                rows(of: 2)
                rows(of: 1)
            }
        }
    }

    private func rows(of count: Int) -> some View {
        VStack(spacing: 8) {
            Each(Array(stride(from: 0, to: commands.count, by: count))) { first in
                HStack(spacing: 8) {
                    Each(Array(commands[first...].prefix(count))) { WideButton(command: $0, wraps: count == 1) }
                }
            }
        }
    }
}

private struct WideButton: View {
    let command: Command
    let wraps: Bool

    var body: some View {
        switch command.emphasis {
        case .primary: button(.onClay).buttonStyle(.borderedProminent)
        case .normal: button(.clay).buttonStyle(.bordered)
        case .destructive: button(.alarm).buttonStyle(.bordered)
        }
    }

    private func button(_ color: Color) -> some View {
        CommandButton(command: command) {
            HStack(spacing: 6) {
                Image(systemName: command.glyph.symbol).accessibilityHidden(true)
                Text(command.label)
            }
            .font(.subheadline.weight(.semibold))
            .foregroundStyle(command.enabled ? color : Color.rule)
            .fixedSize(horizontal: !wraps, vertical: true)
            .frame(maxWidth: .infinity, minHeight: 34)
        }
        .hoverEffect()
    }
}

/// A large button with a second line of text.
struct TileButton: View {
    let tile: Tile

    var body: some View {
        CommandButton(command: tile.command) {
            HStack(spacing: 14) {
                Image(systemName: tile.command.glyph.symbol)
                    .font(.system(size: 20))
                    .foregroundStyle(Color.clay)
                    .frame(width: 44, height: 44)
                    .background(Color.clay.opacity(0.12), in: Circle())
                    .accessibilityHidden(true)
                VStack(alignment: .leading, spacing: 2) {
                    Text(tile.command.label).font(.heading(.headline)).foregroundStyle(Color.soot)
                    Aside(tile.detail)
                }
                .multilineTextAlignment(.leading)
                .frame(maxWidth: .infinity, alignment: .leading)
                Image(systemName: Glyph.next.symbol).foregroundStyle(Color.rule).accessibilityHidden(true)
            }
            .padding(14)
            .plaque(tile.command.emphasis == .primary ? .clayWash : .plaque)
        }
        .buttonStyle(.plain)
        .hoverEffect()
    }
}
