import MillstoneCore
import SwiftUI

/// Who won and why, and what to do next.
struct EndingCard: View {
    let ending: Ending
    @State private var isCrowned = false
    @Environment(\.accessibilityReduceMotion) private var isStill

    var body: some View {
        VStack(alignment: .leading, spacing: 6) {
            switch ending.mood {
            case .won: banner
            case .lost, .even: outcome(in: ending.mood.color)
            }
            Aside(ending.detail)
            CommandRows(commands: ending.commands)
        }
    }

    private var banner: some View {
        HStack(spacing: 10) {
            MotifPicture(motif: .laurel)
                .frame(width: 36, height: 36)
                .scaleEffect(isCrowned || isStill ? 1 : 0.2)
                .animation(.bouncy, value: isCrowned)
            outcome(in: .soot)
        }
        .padding(.horizontal, 12)
        .padding(.vertical, 4)
        .frame(maxWidth: .infinity, alignment: .leading)
        .plaque(.triumph)
        // The banner is dark by day too.
        .environment(\.colorScheme, .dark)
        .onAppear { isCrowned = true }
    }

    private func outcome(in ink: Color) -> some View {
        HStack(spacing: 10) {
            Heading(ending.title, .title3).foregroundStyle(ink)
            if let stars = ending.stars { Stars(earned: stars).font(.title3) }
        }
    }
}
