import MillstoneCore
import MillstoneKit
import SwiftUI

/// A board that is only looked at, and is one element to VoiceOver.
struct BoardPicture: View {
    let board: BoardView

    var body: some View {
        let plan = Plan(board, lettered: false)
        GeometryReader { space in
            BoardLayers(board: board, plan: plan, width: Double(space.size.width), finger: nil)
        }
        .aspectRatio(CGFloat(plan.aspect), contentMode: .fit)
        .accessibilityElement(children: .ignore)
        .accessibilityLabel(board.label)
        .accessibilityAddTraits(.isImage)
    }
}

/// The wood, the stones and the marks.
struct BoardLayers: View {
    let board: BoardView
    let plan: Plan
    let width: Double
    /// Where a dragging finger is.
    let finger: Spot?
    @Environment(\.accessibilityReduceMotion) private var reduceMotion

    var body: some View {
        ZStack {
            Ground(plan: plan, width: width)
            Drawing(figures: board.marksBelow)
            // Stones do not glide from one kind of board to another.
            stones.id(plan)
            Drawing(figures: board.marksAbove)
        }
        .accessibilityHidden(true)
        .accessibilityIgnoresInvertColors()
    }

    private var stones: some View {
        let glide: Animation? = reduceMotion ? nil : .easeInOut(duration: 0.28)
        return ZStack {
            ForEach(board.stones, id: \.id) { stone in
                let held = stone.id == board.carried ? finger : nil
                let centre = held ?? plan[stone.point]
                Stone(stone: stone, style: plan.style, radius: CGFloat(plan.stoneRadius * width))
                    .position(CGPoint(centre, unit: width))
                    .animation(held == nil ? glide : nil, value: centre)
                    .zIndex(stone.mark.lift)
                    .transition(.opacity)
            }
        }
        .frame(maxWidth: .infinity, maxHeight: .infinity)
        .animation(glide, value: board.stones)
    }
}

/// A view of its own, so that its many strokes are drawn again only for another plan or size.
private struct Ground: View {
    let plan: Plan
    let width: Double

    var body: some View {
        let unit = CGFloat(width)
        RoundedRectangle(cornerRadius: unit * 0.05)
            .fill(Color(ink: Ink(0x200E00, 0.35)))
            .offset(y: unit * 0.014)
            .blur(radius: unit * 0.012)
            .overlay { Drawing(figures: plan.ground).drawingGroup() }
    }
}

private struct Stone: View {
    let stone: StoneView
    let style: BoardStyle
    let radius: CGFloat

    var body: some View {
        let lift = CGFloat(stone.mark.lift)
        let side = 2 * radius * CGFloat(StoneArt.reach)
        let fall: CGFloat = radius * (1 + lift)
        ZStack {
            Drawing(stone: StoneArt.shadow).offset(x: 0.1 * fall, y: 0.18 * fall)
            ZStack {
                Drawing(stone: StoneArt.glow).scaleEffect(0.81 + 0.19 * lift).opacity(min(1, 2.4 * stone.mark.lift))
                Drawing(stone: StoneArt.stone(style, stone.side, id: stone.id)).scaleEffect(1 + 0.1 * lift * lift)
            }
            .offset(y: -0.14 * radius * lift)
        }
        .frame(width: side, height: side)
    }
}

/// A single stone, which stands for a side or a game.
struct Emblem: View {
    let style: BoardStyle
    let side: Side
    let size: CGFloat

    var body: some View {
        Drawing(stone: StoneArt.emblem(style, side))
            .frame(width: size, height: size)
            .accessibilityIgnoresInvertColors()
    }
}
