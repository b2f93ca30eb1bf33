import MillstoneCore
import SwiftUI

extension View {
    /// Sets it on a card.
    func plaque(_ fill: Color = .plaque) -> some View {
        background(fill, in: RoundedRectangle(cornerRadius: 16)).contentShape(RoundedRectangle(cornerRadius: 16))
    }

    /// Keeps it to a width that is comfortable to read, in the middle of a wide window.
    func column(widest: CGFloat = 680) -> some View {
        frame(maxWidth: widest, alignment: .leading).frame(maxWidth: .infinity)
    }
}

/// A title that VoiceOver's rotor can jump to.
struct Heading: View {
    private let text: String
    private let style: Font.TextStyle

    init(_ text: String, _ style: Font.TextStyle) {
        self.text = text
        self.style = style
    }

    var body: some View { Text(text).font(.heading(style)).accessibilityAddTraits(.isHeader) }
}

/// Text of the second rank.
struct Aside: View {
    private let text: String

    init(_ text: String) { self.text = text }

    var body: some View { Text(text).font(.subheadline).foregroundStyle(Color.aside) }
}

/// What the coach has to say, if anything. Of a turn with a mark, it is a warning in that colour.
struct Advice: View {
    let sentences: [String]
    let mark: TurnMark?

    var body: some View {
        if !sentences.isEmpty {
            let symbol = mark == nil ? Glyph.learn.symbol : "exclamationmark.triangle"
            Callout(symbol: symbol, text: sentences.joined(separator: " "), fill: mark?.wash ?? .brassWash)
        }
    }
}

/// Why something was refused.
struct Trouble: View {
    let text: String

    var body: some View { Callout(symbol: "exclamationmark.triangle", text: text, fill: .alarmWash) }
}

/// Something that a friend did, or that is about to happen. It is blue, so that it never passes for trouble.
struct News: View {
    let glyph: Glyph
    let text: String

    var body: some View { Callout(symbol: glyph.symbol, text: text, fill: .woadWash) }
}

private struct Callout: View {
    let symbol: String
    let text: String
    let fill: Color

    var body: some View {
        HStack(alignment: .firstTextBaseline, spacing: 10) {
            Image(systemName: symbol).accessibilityHidden(true)
            Text(text).frame(maxWidth: .infinity, alignment: .leading)
        }
        .font(.subheadline)
        .foregroundStyle(Color.soot)
        .padding(10)
        .plaque(fill)
    }
}

/// A thin bar with its reading above it.
struct ProgressLine: View {
    let progress: MillstoneCore.Progress

    var body: some View {
        ProgressView(value: progress.fraction) { Text(progress.text).font(.caption).foregroundStyle(Color.aside) }
    }
}

/// Three stars, of which the earned ones are solid.
struct Stars: View {
    let earned: Int32

    var body: some View {
        HStack(spacing: 1) {
            Each([1, 2, 3] as [Int32]) { star in
                Image(systemName: star <= earned ? "star.fill" : "star")
                    .foregroundStyle(star <= earned ? Color.brass : Color.rule)
            }
        }
        .accessibilityHidden(true)
    }
}
