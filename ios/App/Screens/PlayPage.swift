import MillstoneCore
import MillstoneKit
import SwiftUI

/// A match, a study, a lesson or an online room.
struct PlayPage: View {
    let play: PlayScreen
    @Environment(\.dynamicTypeSize) private var textSize
    @ScaledMetric(relativeTo: .subheadline) private var textScale = 1.0

    var body: some View {
        if let curtain = play.curtain, curtain.isInvite {
            InviteCard(play: play, curtain: curtain)
        } else {
            table
        }
    }

    private var table: some View {
        BoardScaffold(board: play.board, players: (play.far, play.near), curtain: play.curtain) {
            VStack(spacing: 6) {
                GeometryReader { scrollingWords(in: Double($0.size.height)) }
                if !promptsScroll { CommandRows(commands: play.prompts) }
                ToolRow(commands: play.tools)
            }
        }
    }

    /// Very large buttons would otherwise leave the words no room, and push the tools off the screen.
    private var promptsScroll: Bool { textSize.isAccessibilitySize }

    /// New words bring the most urgent into sight. The view itself stays, so VoiceOver keeps its place.
    private func scrollingWords(in room: Double) -> some View {
        let rows = ListLayout(textScale: textScale)
        return ScrollViewReader { scroll in
            ScrollView {
                WordsAndTurns(room: room, list: rows) {
                    words
                    if let list = play.list, !list.runs.isEmpty { Turns(list: list, layout: rows) }
                }
            }
            .scrollBounceBehavior(.basedOnSize)
            .scrollIndicatorsFlash(trigger: play.status)
            .onChange(of: play.status) { scroll.scrollTo(play.urgentLine) }
        }
    }

    private var words: some View {
        VStack(alignment: .leading, spacing: 6) {
            if let ending = play.ending {
                EndingCard(ending: ending).id(Line.first)
                Facts(phase: nil, badges: play.badges)
            } else {
                StatusLines(status: play.status)
                Advice(sentences: play.coaching, mark: play.objection)
                if let latest = play.status.latest { Aside(latest) }
                Facts(phase: play.status.phase, badges: play.badges)
            }
            if promptsScroll { CommandRows(commands: play.prompts) }
        }
        .frame(maxWidth: .infinity, alignment: .leading)
    }
}

/// The lines that the words can be scrolled to.
private enum Line { case first, warning, news }

extension PlayScreen {
    fileprivate var urgentLine: Line {
        if ending != nil { return .first }
        return status.warning != nil ? .warning : status.news != nil ? .news : .first
    }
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
        .id(Line.first)
        if let warning = status.warning { Trouble(text: warning).id(Line.warning) }
        if let news = status.news { News(glyph: news.glyph, text: news.text).id(Line.news) }
    }
}
