import MillstoneKit
import SwiftUI

/// Draws figures.
struct Drawing: View {
    let figures: [Figure]
    /// How many of the figures' units fit across it.
    var span = 1.0
    /// Where their origin is.
    var origin = UnitPoint.topLeading

    var body: some View {
        Canvas { @Sendable [figures, span, origin] context, size in
            context.translateBy(x: origin.x * size.width, y: origin.y * size.height)
            Painter(context: context, unit: Double(size.width) / span).draw(figures)
        }
        .accessibilityHidden(true)
    }
}

extension Drawing {
    /// One of `StoneArt`'s drawings.
    init(stone figures: [Figure]) { self.init(figures: figures, span: 2 * StoneArt.reach, origin: .center) }
}

/// Scales each length itself, so that curves and letters are shaped at their real size.
private struct Painter {
    var context: GraphicsContext
    let unit: Double

    func draw(_ figures: [Figure]) {
        for figure in figures {
            switch figure {
            case .fill(let outline, let paint):
                context.fill(path(outline), with: shading(paint))
            case .stroke(let outline, let paint, let width, let dashes):
                let style = StrokeStyle(
                    lineWidth: length(width), lineCap: .round, lineJoin: .round, dash: dashes.map(length))
                context.stroke(path(outline), with: shading(paint), style: style)
            case .letters(let text, let centre, let size, let ink):
                let font = Font.system(size: length(size), weight: .bold, design: .serif)
                context.draw(Text(text).font(font).foregroundStyle(Color(ink: ink)), at: point(centre))
            case .clipped(let outline, let inside):
                var clipped = self
                clipped.context.clip(to: path(outline))
                clipped.draw(inside)
            }
        }
    }

    private func length(_ length: Double) -> CGFloat { CGFloat(length * unit) }

    private func point(_ spot: Spot) -> CGPoint { CGPoint(spot, unit: unit) }

    private func path(_ outline: Outline) -> Path {
        var path = Path()
        switch outline {
        case .circle(let centre, let radius):
            path.addEllipse(
                in: CGRect(origin: point(centre), size: .zero).insetBy(dx: -length(radius), dy: -length(radius)))
        case .box(let from, let to, let corner):
            let size = CGSize(width: length(to.x - from.x), height: length(to.y - from.y))
            path = Path(roundedRect: CGRect(origin: point(from), size: size), cornerRadius: length(corner))
        case .polygon(let corners):
            path.addLines(corners.map(point))
            path.closeSubpath()
        case .lines(let lines):
            for line in lines { path.addLines(line.map(point)) }
        }
        return path
    }

    private func shading(_ paint: Paint) -> GraphicsContext.Shading {
        switch paint {
        case .flat(let ink):
            .color(Color(ink: ink))
        case .linear(let tones, let from, let to):
            .linearGradient(gradient(tones), startPoint: point(from), endPoint: point(to))
        case .radial(let tones, let centre, let radius):
            .radialGradient(gradient(tones), center: point(centre), startRadius: 0, endRadius: length(radius))
        }
    }

    private func gradient(_ tones: [Tone]) -> Gradient {
        Gradient(stops: tones.map { Gradient.Stop(color: Color(ink: $0.ink), location: CGFloat($0.place)) })
    }
}

extension CGPoint {
    init(_ spot: Spot, unit: Double) { self.init(x: spot.x * unit, y: spot.y * unit) }
}

extension Spot {
    init(_ point: CGPoint, unit: Double) { self.init(Double(point.x) / unit, Double(point.y) / unit) }
}
