import MillstoneCore

/// An enabled control.
typealias Offer = (label: String, action: Action)

extension Frame {
    /// What can be pressed: in the dialog if one is open, otherwise on the top screen.
    var offers: [Offer] {
        if let dialog { return enabled(dialog.commands) }
        return (screens.last?.offers ?? []) + enabled([back, notice?.open, notice?.dismiss])
    }
}

extension Screen {
    fileprivate var offers: [Offer] {
        switch self {
        case .home(let home):
            let commands: [[Command]] = [
                home.unfinished.map(\.command), home.games.flatMap(\.commands), home.tiles.map(\.command),
                home.games.compactMap(\.lead?.command), home.places.map(\.tab),
            ]
            return enabled([home.preferences] + commands.joined())
        case .form(let form):
            return form.fields.flatMap(\.offers) + enabled(form.commands)
        case .play(let play):
            let rows = [play.curtain?.commands, play.ending?.commands, play.prompts, play.tools, play.menu]
            return rows.flatMap { enabled($0 ?? []) }
        case .studies(let studies):
            let unlocked = studies.packs.flatMap(\.studies).filter { !$0.locked }
            let tiles = [studies.daily.command] + studies.packs.map(\.next?.command)
            return studies.fields.flatMap(\.offers) + enabled(tiles) + unlocked.map { ($0.number, $0.action) }
        case .history(let history):
            let rows = history.rows.flatMap { [($0.title, $0.action)] + enabled([$0.delete, $0.resume]) }
            return rows + history.filters.flatMap(\.offers) + enabled(history.paging)
        case .review(let review):
            return enabled(review.steps + [review.play] + review.prompts + review.menu)
        case .editor(let editor):
            return editor.fields.flatMap(\.offers) + enabled(editor.commands + editor.menu)
        }
    }
}

extension Field {
    fileprivate var offers: [Offer] {
        switch self {
        case .heading, .paragraph, .typed, .chart, .bars: []
        case .oneOf(_, let picks, _): picks.map { ($0.label, $0.action) }
        case .switch(let label, _, _, let action): [(label, action)]
        case .minutes(_, _, _, _, let less, let more), .seconds(_, _, _, _, let less, let more): enabled([less, more])
        case .count(_, _, let less, let more): enabled([less, more])
        case .buttons(let commands): enabled(commands)
        case .tiles(let tiles): enabled(tiles.map(\.command))
        }
    }
}

private func enabled(_ commands: [Command?]) -> [Offer] {
    commands.compactMap { $0 }.filter(\.enabled).map { ($0.label, $0.action) }
}
