import MillstoneCore
import MillstoneKit
import SwiftUI

/// A review, or the analysis board.
struct ReviewPage: View {
    let review: ReviewScreen
    @ScaledMetric(relativeTo: .subheadline) private var textScale = 1.0

    private var hasGraph: Bool { !review.turns.isEmpty }
    private var list: TurnList? { review.list.flatMap { $0.runs.isEmpty ? nil : $0 } }
    private var rows: ListLayout { ListLayout(textScale: textScale) }

    var body: some View {
        BoardScaffold(board: review.board) {
            GeometryReader { space in
                panel(
                    ReviewLayout(
                        height: Double(space.size.height), textScale: textScale, lineRoom: Int(review.lineRoom),
                        hasGraph: hasGraph))
            }
        }
    }

    /// The prompts stand on the steps, so that Next mistake stays under the finger.
    private func panel(_ layout: ReviewLayout) -> some View {
        VStack(spacing: 0) {
            HStack(spacing: 0) {
                Standing(score: review.score, stocks: review.stocks, isNarrow: !hasGraph)
                if !hasGraph, list != nil { Prompts(commands: review.prompts, hasWords: false) }
            }
            .frame(height: CGFloat(layout.standingHeight))
            scrollingWords(layout).frame(height: CGFloat(layout.wordsHeight))
            if layout.pinsLines { lines(layout) }
            if layout.listHeight > 0 { turns(height: layout.listHeight) }
            if hasGraph {
                HStack(spacing: 8) {
                    ReviewGraph(turns: review.turns, label: review.graphLabel, progress: review.progress)
                    Prompts(commands: review.prompts, hasWords: true).layoutPriority(1)
                }
                .frame(height: CGFloat(ReviewLayout.promptsHeight))
            }
            steps
        }
    }

    private func scrollingWords(_ layout: ReviewLayout) -> some View {
        ScrollViewReader { scroll in
            ScrollView {
                VStack(alignment: .leading, spacing: 4) {
                    words.id(Top())
                    if !layout.pinsLines { lines(layout) }
                    if layout.listHeight == 0 { turns(height: rows.heightOutOfSight) }
                }
            }
            .scrollBounceBehavior(.basedOnSize)
            .scrollIndicatorsFlash(trigger: review.caption)
            .onChange(of: review.warning ?? review.caption) {
                // A player who has scrolled to the list stays there, unless something was refused.
                if layout.listHeight > 0 || review.warning != nil { scroll.scrollTo(Top(), anchor: .topLeading) }
            }
        }
    }

    private var words: some View {
        VStack(alignment: .leading, spacing: 3) {
            if let warning = review.warning {
                Trouble(text: warning)
            } else {
                Heading(review.caption, .subheadline).foregroundStyle(Color.soot)
            }
            if !review.summary.isEmpty { Summary(sides: review.summary) }
            if !review.comments.isEmpty {
                Text(review.comments.joined(separator: " "))
                    .font(.footnote)
                    .foregroundStyle(Color.soot)
                    .padding(review.mark == nil ? 0 : 6)
                    .background(review.mark?.wash ?? Color.clear, in: RoundedRectangle(cornerRadius: 8))
            }
            if !hasGraph, let progress = review.progress { ProgressLine(progress: progress) }
        }
        .frame(maxWidth: .infinity, alignment: .leading)
    }

    private func lines(_ layout: ReviewLayout) -> some View {
        EngineLines(lines: review.lines, room: Int(review.lineRoom), height: CGFloat(layout.lineHeight))
    }

    /// Until there is a turn to list, the prompts have its place, and room for their words.
    private func turns(height: Double) -> some View {
        ZStack {
            if let list {
                Turns(list: list, layout: rows)
            } else if !hasGraph {
                ScrollView { Flow(gap: 6) { Prompts(commands: review.prompts, hasWords: true) } }
                    .scrollBounceBehavior(.basedOnSize)
            }
        }
        .frame(height: CGFloat(height))
    }

    private var steps: some View {
        HStack(spacing: 0) {
            Each(review.steps) { GlyphButton(command: $0).frame(maxWidth: .infinity) }
                .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
            ToolRow(commands: [review.play]).frame(minWidth: 56, maxWidth: 96).layoutPriority(1)
        }
        .frame(height: CGFloat(ReviewLayout.stepsHeight))
    }

    private struct Top: Hashable {}
}
