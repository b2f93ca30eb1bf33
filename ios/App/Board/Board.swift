import MillstoneCore
import MillstoneKit
import SwiftUI

/// Any of the four boards, with a labelled element on every point.
struct Board: View {
    let board: BoardView
    let width: Double
    @Environment(Store.self) private var store
    @State private var finger = Finger()
    @State private var pointer = Pointer()
    /// SwiftUI resets this when the system takes a touch away, which it reports in no other way.
    @GestureState private var touched = false

    var body: some View {
        let plan = Plan(board)
        BoardLayers(board: board, plan: plan, width: width, finger: finger.carrying)
            .overlay { points(on: plan) }
            .frame(width: CGFloat(width), height: CGFloat(width / plan.aspect))
            .contentShape(Rectangle())
            .highPriorityGesture(touch(on: plan), including: board.interactive ? .all : .subviews)
            .onChange(of: touched) {
                if !touched { report(finger.lift(at: nil, on: plan)) }
            }
            .onContinuousHover { phase in
                switch phase {
                case .active(let place): report(pointer.move(to: Spot(place, unit: width), on: plan))
                case .ended: report(pointer.move(to: nil, on: plan))
                }
            }
            .modifier(BoardFocus(cursor: board.cursor))
            .accessibilityElement(children: .contain)
            .accessibilityLabel(board.label)
    }

    private func touch(on plan: Plan) -> some Gesture {
        DragGesture(minimumDistance: 0)
            .updating($touched) { _, touched, _ in touched = true }
            .onChanged { report(finger.move(to: Spot($0.location, unit: width), on: plan)) }
            .onEnded { report(finger.lift(at: Spot($0.location, unit: width), on: plan)) }
    }

    private func points(on plan: Plan) -> some View {
        let side = CGFloat(plan.spacing * width)
        return ZStack {
            Each(board.points) { index, point in
                Color.clear
                    .frame(width: side, height: side)
                    .accessibilityElement(children: .ignore)
                    .accessibilityLabel(point.label)
                    .accessibilityInputLabels([point.name])
                    .accessibilityAddTraits(board.interactive ? .isButton : [])
                    .accessibilityAction { report(.tap(point: Int32(index))) }
                    .accessibilitySortPriority(Double(-index))
                    .position(CGPoint(plan.points[index], unit: width))
            }
        }
    }

    private func report(_ action: Action?) {
        if let action { store.send(action) }
    }
}
