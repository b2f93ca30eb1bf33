import MillstoneCore
import MillstoneKit
import SwiftUI

/// A dialog that may run to many screens of text.
struct ReadingSheet: View {
    let dialog: DialogView

    var body: some View {
        NavigationStack {
            ScrollView {
                LazyVStack(alignment: .leading, spacing: 10) {
                    Each(dialog.rows) { Row(row: $0) }
                    CommandRows(commands: Array(dialog.commands.dropFirst()))
                }
                .column()
                .padding(20)
            }
            .background(Color.plaque)
            .navigationTitle(dialog.title)
            .navigationBarTitleDisplayMode(.inline)
            .toolbar {
                ToolbarItem(placement: .confirmationAction) {
                    if let close = dialog.commands.first {
                        CommandButton(command: close) { Text(close.label) }.keyboardShortcut(.cancelAction)
                    }
                }
            }
        }
        .tint(Color.clay)
    }

    private struct Row: View {
        let row: ReadingRow

        var body: some View {
            // A lazy stack can skip a row only if it is sure to be one view.
            VStack {
                switch row {
                case .heading(let text): Heading(text, .title3).padding(.top, 10)
                case .paragraph(let text): Text(text)
                case .keyed(let sample, let text):
                    HStack(spacing: 12) {
                        MotifPicture(motif: .sample(sample: sample)).frame(width: 100, height: 40)
                        Text(text).font(.subheadline)
                    }
                }
            }
        }
    }
}
