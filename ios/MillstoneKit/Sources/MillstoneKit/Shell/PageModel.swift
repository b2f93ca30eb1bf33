import MillstoneCore
import Observation

/// The screen at one depth of the stack, in parts that are observed separately.
///
/// iOS redraws an open menu, and drops the touch on it, whenever the view that holds it is rebuilt. So the bar does
/// not change with the board, and a tick changes only the clocks.
@MainActor @Observable
public final class PageModel {
    /// The screen, with no clock on its cards.
    public private(set) var screen: Screen
    public private(set) var clocks: [Side: ClockFace] = [:]
    public private(set) var bar: Bar
    /// Whether a finger may come down on a stone, so that the system's swipes must give way.
    public private(set) var isInPlay = false

    init(_ screen: Screen) {
        self.screen = screen
        bar = Bar(screen)
        show(screen)
    }

    /// What the core holds for one of this screen's text fields.
    public func text(of entry: Entry) -> String? {
        guard case .form(let form) = screen else { return nil }
        for case .typed(entry, _, let text, _, _, _, _) in form.fields { return text }
        return nil
    }

    func show(_ next: Screen) {
        var (still, faces) = (next, [Side: ClockFace]())
        if case .play(let play) = next {
            for card in [play.far, play.near] { faces[card.side] = card.clock }
            still = .play(play: play.withoutClocks)
        }
        update(\.screen, to: still)
        update(\.clocks, to: faces)
        update(\.bar, to: Bar(next))
        update(\.isInPlay, to: next.isInPlay)
    }
}

extension Screen {
    fileprivate var isInPlay: Bool {
        switch self {
        case .home, .form, .studies, .history: false
        // Not `board.interactive`: a finger may be on its way while the opponent thinks.
        case .play(let play): play.curtain == nil && play.ending == nil
        case .review, .editor: true
        }
    }
}

extension PlayScreen {
    fileprivate var withoutClocks: PlayScreen {
        PlayScreen(
            title: title, subtitle: subtitle, board: board, far: far.withoutClock, near: near.withoutClock,
            status: status, badges: badges, coaching: coaching, prompts: prompts, tools: tools, menu: menu,
            curtain: curtain, ending: ending, list: list, objection: objection)
    }
}

extension SideCard {
    fileprivate var withoutClock: SideCard {
        SideCard(
            side: side, name: name, detail: detail, onBoard: onBoard, inHand: inHand, taken: taken, toMove: toMove,
            clock: nil, label: label)
    }
}
