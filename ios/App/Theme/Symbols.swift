import MillstoneCore

extension Glyph {
    /// The name of its SF Symbol.
    var symbol: String {
        switch self {
        case .play: "play.fill"
        case .pause: "pause"
        case .undo: "arrow.uturn.backward"
        case .hint: "lightbulb"
        case .pass: "arrow.right.to.line"
        case .check: "checkmark"
        case .close: "xmark"
        case .restart: "arrow.counterclockwise"
        case .add: "plus"
        case .remove: "minus"
        case .resign: "flag"
        case .draw: "equal"
        case .help: "questionmark.circle"
        case .rules: "book"
        case .review: "chart.xyaxis.line"
        case .copy: "doc.on.doc"
        case .paste: "doc.on.clipboard"
        case .share: "square.and.arrow.up"
        case .delete: "trash"
        case .first: "backward.end"
        case .previous: "chevron.backward"
        case .next: "chevron.forward"
        case .last: "forward.end"
        case .learn: "graduationcap"
        case .study: "puzzlepiece"
        case .calendar: "calendar"
        case .history: "clock.arrow.circlepath"
        case .online: "globe"
        case .offline: "wifi.slash"
        case .gear: "gearshape"
        case .back: "chevron.backward"
        case .more: "ellipsis.circle"
        case .analysis: "arrow.triangle.branch"
        case .edit: "pencil"
        case .comment: "text.bubble"
        case .promote: "arrow.up.to.line"
        case .file: "folder"
        case .person: "person.crop.circle"
        }
    }
}
