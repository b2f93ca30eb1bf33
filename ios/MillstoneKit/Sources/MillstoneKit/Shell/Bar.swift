import MillstoneCore

/// What the navigation bar shows above a screen.
public struct Bar: Equatable, Sendable {
    public let title: String
    public private(set) var subtitle: String?
    /// Whether the title starts large, and shrinks as the screen scrolls.
    public private(set) var isLarge = false
    public private(set) var menu: [Command] = []

    init(_ screen: Screen) {
        switch screen {
        case .home(let home): title = home.title
        case .form(let form): title = form.title
        case .play(let play): (title, subtitle, menu) = (play.title, play.subtitle, play.menu)
        case .studies(let studies): (title, isLarge) = (studies.title, true)
        case .history(let history): (title, isLarge) = (history.title, true)
        case .review(let review): (title, subtitle, menu) = (review.title, review.subtitle, review.menu)
        case .editor(let editor): (title, subtitle, menu) = (editor.title, editor.subtitle, editor.menu)
        }
    }
}
