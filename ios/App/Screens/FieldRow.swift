import MillstoneCore
import MillstoneKit
import SwiftUI

/// One line of a form, or of the editor.
struct FieldRow: View {
    let field: Field
    /// Whether it shares the screen with a board.
    var isCompact = false
    @Environment(Store.self) private var store

    var body: some View {
        VStack(alignment: .leading, spacing: 8) {
            switch field {
            case .heading(let text):
                Heading(text, .headline)
            case .paragraph(let text):
                Aside(text)
            case .oneOf(let label, let picks, let note):
                OneOf(label: label, picks: picks, isCompact: isCompact)
                if let note { Aside(note) }
            case .switch(let label, let note, let on, let action):
                Toggle(label, isOn: Binding(get: { on }, set: { _ in store.send(action) }))
                if let note { Aside(note) }
            case .minutes(let label, let reading, let minutes, let most, let less, let more):
                Amount(label: label, reading: reading, value: minutes, most: most, less: less, more: more) {
                    .setMinutes(minutes: $0)
                }
            case .seconds(let label, let reading, let seconds, let most, let less, let more):
                Amount(label: label, reading: reading, value: seconds, most: most, less: less, more: more) {
                    .setIncrement(seconds: $0)
                }
            case .count(let label, let reading, let less, let more):
                Count(label: label, reading: reading, less: less, more: more)
            case .typed(let entry, let label, _, let placeholder, let multiline, let problem, let submit):
                Aside(label).accessibilityHidden(true)
                Typed(entry: entry, placeholder: placeholder, multiline: multiline, submit: submit)
                    .id(entry)
                    .accessibilityLabel(label)
                if let problem { Trouble(text: problem) }
            case .buttons(let commands):
                CommandRows(commands: commands)
            case .tiles(let tiles):
                Each(tiles) { TileButton(tile: $0) }
            case .chart(let label, let reading, let values, let note):
                RatingChart(label: label, reading: reading, values: values, note: note)
            case .bars(let bars):
                Each(bars) { ResultRow(bar: $0) }
            }
        }
    }
}
