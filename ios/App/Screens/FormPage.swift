import MillstoneCore
import MillstoneKit
import SwiftUI

/// A set-up, the settings, About, a record to paste, a comment or a room to join.
struct FormPage: View {
    let form: FormScreen

    var body: some View {
        ScrollViewReader { scroll in
            // The button that led to a problem, or to a record's caveats at the top, may be far from them.
            fields
                .onChange(of: form.problem) { _, problem in
                    if let problem { scroll.scrollTo(problem.row, anchor: .center) }
                }
                .onChange(of: form.sections.first?.heading) { _, heading in
                    if heading != nil { scroll.scrollTo([0, 0], anchor: .center) }
                }
        }
        .safeAreaInset(edge: .bottom) {
            if !form.commands.isEmpty {
                CommandRows(commands: form.commands).padding(12).background(Color.linen)
            }
        }
        .column()
    }

    private var fields: some View {
        Form {
            if let board = form.board {
                Section {
                    BoardPicture(board: board).frame(height: 140).frame(maxWidth: .infinity)
                }
                .listRowBackground(Color.clear)
            }
            Each(form.sections) { number, section in
                Section {
                    Each(section.fields) { row, field in FieldRow(field: field).id([number, row]) }
                } header: {
                    if let heading = section.heading { Text(heading) }
                }
                .listRowBackground(Color.plaque)
            }
            if let fold = form.fold {
                Section {
                    DisclosureGroup {
                        Each(form.folded) { FieldRow(field: $0) }
                    } label: {
                        VStack(alignment: .leading, spacing: 2) {
                            Text(fold.label)
                            Aside(fold.summary)
                        }
                    }
                }
                .listRowBackground(Color.plaque)
            }
        }
        .scrollDismissesKeyboard(.interactively)
    }
}
