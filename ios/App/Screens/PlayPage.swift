import MillstoneCore
import SwiftUI

/// A match, a study, a lesson or an online room.
struct PlayPage: View {
    let play: PlayScreen
    @Environment(\.dynamicTypeSize) private var textSize

    var body: some View {
        if let curtain = play.curtain, let qr = curtain.qr {
            InviteCard(play: play, curtain: curtain, qr: qr)
        } else {
            table
        }
    }

    private var table: some View {
        BoardScaffold(board: play.board, players: (play.far, play.near), curtain: play.curtain) {
            VStack(spacing: 6) {
                scrollingWords
                if !promptsScroll { CommandRows(commands: play.prompts) }
                HStack(spacing: 0) {
                    Each(play.tools) { Tool(command: $0) }
                }
            }
        }
    }

    /// Very large buttons would otherwise leave the words no room, and push the tools off the screen.
    private var promptsScroll: Bool { textSize.isAccessibilitySize }

    /// New words bring the most urgent into sight. The view itself stays, so VoiceOver keeps its place.
    private var scrollingWords: some View {
        ScrollViewReader { scroll in
            ScrollView { words }
                .scrollBounceBehavior(.basedOnSize)
                .scrollIndicatorsFlash(trigger: play.status)
                .onChange(of: play.status) { scroll.scrollTo(play.urgentLine) }
        }
    }

    private var words: some View {
        VStack(alignment: .leading, spacing: 6) {
            if let ending = play.ending {
                EndingCard(ending: ending)
                Facts(phase: nil, badges: play.badges)
            } else {
                Facts(phase: play.status.phase, badges: play.badges).id(Line.first)
                StatusLines(status: play.status)
            }
            Advice(sentences: play.coaching)
            if promptsScroll { CommandRows(commands: play.prompts) }
        }
        .frame(maxWidth: .infinity, alignment: .leading)
    }
}

/// The lines that the words can be scrolled to.
private enum Line { case first, warning }

extension PlayScreen {
    fileprivate var urgentLine: Line { ending == nil && status.warning != nil ? .warning : .first }
}

/// The phase and the badges, in one line where they fit.
struct Facts: View {
    let phase: String?
    let badges: [Badge]

    var body: some View {
        ViewThatFits(in: .horizontal) {
            HStack(spacing: 12) { facts }
            VStack(alignment: .leading, spacing: 2) { facts }
        }
        .font(.caption)
    }

    @ViewBuilder private var facts: some View {
        if let phase { Text(phase).fontWeight(.bold).foregroundStyle(Color.clay) }
        Each(badges) { Label($0.text, systemImage: $0.glyph.symbol).foregroundStyle(Color.aside) }
    }
}

/// What is going on, the most urgent first.
private struct StatusLines: View {
    let status: Status

    var body: some View {
        HStack(spacing: 10) {
            Heading(status.headline, .headline)
            if status.thinking { ProgressView().controlSize(.small).accessibilityHidden(true) }
        }
        if let warning = status.warning { Trouble(text: warning).id(Line.warning) }
        if let latest = status.latest { Aside(latest) }
    }
}

/// Who won and why, and what to do next.
private struct EndingCard: View {
    let ending: Ending

    var body: some View {
        HStack(spacing: 10) {
            Heading(ending.title, .title3).foregroundStyle(ending.mood.color)
            if let stars = ending.stars { Stars(earned: stars).font(.title3) }
        }
        .id(Line.first)
        Aside(ending.detail)
        CommandRows(commands: ending.commands)
    }
}

/// One of the buttons that are always there. As in a tab bar, a long press enlarges it.
private struct Tool: View {
    let command: Command

    var body: some View {
        CommandButton(command: command) {
            VStack(spacing: 2) {
                Image(systemName: command.glyph.symbol).font(.system(size: 20)).frame(height: 24)
                Text(command.label).font(.caption).lineLimit(1).minimumScaleFactor(0.6)
            }
            .frame(maxWidth: .infinity, minHeight: 48)
            .contentShape(Rectangle())
        }
        .buttonStyle(.borderless)
        .hoverEffect()
        .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
        .accessibilityLabel(command.label)
        .accessibilityShowsLargeContentViewer { Label(command.label, systemImage: command.glyph.symbol) }
    }
}
