import MillstoneCore
import MillstoneKit
import SwiftUI

struct HistoryPage: View {
    let history: HistoryScreen

    var body: some View {
        List {
            Each(history.filters) { FieldRow(field: $0).listRowBackground(Color.plaque) }
            ForEach(history.rows, id: \.id) { FinishedGame(row: $0).listRowBackground(Color.plaque) }
            if !history.paging.isEmpty { CommandRows(commands: history.paging).listRowBackground(Color.plaque) }
        }
        // Another page of games starts at its top.
        .id(history.paging)
        .overlay {
            if let empty = history.empty {
                VStack(spacing: 16) {
                    Image(systemName: Glyph.history.symbol).font(.system(size: 48)).accessibilityHidden(true)
                    Text(empty).multilineTextAlignment(.center)
                }
                .foregroundStyle(Color.aside)
                .padding(32)
            }
        }
    }
}

private struct FinishedGame: View {
    let row: HistoryRow
    @Environment(Store.self) private var store

    var body: some View {
        HStack(spacing: 8) {
            opener
            if let resume = row.resume { ToolRow(commands: [resume], lines: 2).frame(width: 72) }
        }
        .swipeActions {
            // It has no destructive role, which would slide the row away before the player has confirmed.
            Button(row.delete.label, systemImage: row.delete.glyph.symbol) { store.send(row.delete.action) }
                .tint(Color.red)
        }
        .contextMenu { CommandButton(row.delete) }
    }

    private var opener: some View {
        Button {
            store.send(row.action)
        } label: {
            HStack(spacing: 10) {
                MotifPicture(motif: row.board.map { .miniature(board: $0) } ?? .emblem(style: row.style, side: .white))
                    .frame(width: 56, height: 56)
                VStack(alignment: .leading, spacing: 2) {
                    Text(row.title).font(.heading(.headline)).foregroundStyle(row.mood.color)
                    Aside(row.detail)
                }
            }
            .frame(maxWidth: .infinity, alignment: .leading)
            .contentShape(Rectangle())
        }
        // In a list, a button of the usual style would take its whole row.
        .buttonStyle(.plain)
    }
}
