import MillstoneCore
import MillstoneKit
import SwiftUI

struct StudiesPage: View {
    let studies: StudiesScreen
    @ScaledMetric(relativeTo: .headline) private var cellWidth = 56.0

    var body: some View {
        ScrollViewReader { scroll in
            ScrollView {
                VStack(alignment: .leading, spacing: 10) {
                    Each(studies.fields) { FieldRow(field: $0) }
                    TileButton(tile: studies.daily)
                    Each(studies.packs) { pack in
                        // Another page of studies starts at its pack's head.
                        section(pack).id(pack.title).onChange(of: pack.paging) {
                            scroll.scrollTo(pack.title, anchor: .topLeading)
                        }
                    }
                }
                .column()
                .padding(16)
            }
        }
    }

    private func section(_ pack: PackView) -> some View {
        VStack(alignment: .leading, spacing: 10) {
            Heading(pack.title, .title2).padding(.top, 16)
            Aside(pack.blurb)
            ProgressLine(progress: pack.progress)
            if let next = pack.next { TileButton(tile: next) }
            LazyVGrid(columns: [GridItem(.adaptive(minimum: CGFloat(cellWidth)), spacing: 8)], spacing: 8) {
                Each(pack.studies) { StudyCell(study: $0) }
            }
            CommandRows(commands: pack.paging)
        }
    }
}

private struct StudyCell: View {
    let study: StudyRow
    @Environment(Store.self) private var store

    var body: some View {
        let waiting = !study.locked && study.stars == 0
        Button {
            store.send(study.action)
        } label: {
            VStack(spacing: 2) {
                Text(study.number).font(.heading(.headline))
                if study.locked { Image(systemName: "lock.fill") } else { Stars(earned: study.stars) }
            }
            .font(.caption2)
            .frame(maxWidth: .infinity, minHeight: 48)
            .padding(.vertical, 4)
            .plaque(study.locked ? .sand : waiting ? .plaque : .brassWash)
            .overlay { RoundedRectangle(cornerRadius: 16).stroke(Color.clay, lineWidth: waiting ? 2 : 0) }
        }
        .buttonStyle(.plain)
        .hoverEffect()
        .disabled(study.locked)
        .accessibilityLabel(study.label)
    }
}
