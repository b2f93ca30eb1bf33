import MillstoneCore

/// A heading or a paragraph of a dialog.
public enum ReadingRow: Equatable, Sendable {
    case heading(String)
    case paragraph(String)
    /// A mark of the legend, and what it means.
    case keyed(MarkSample, String)
}

extension DialogView {
    /// Its text as one flat list, of which a lazy stack lays out only the part in sight.
    public var rows: [ReadingRow] {
        passages.flatMap { passage in
            let heading = passage.heading.map { [ReadingRow.heading($0)] } ?? []
            let keyed = zip(passage.samples, passage.paragraphs).map(ReadingRow.keyed)
            return heading + keyed + passage.paragraphs.dropFirst(keyed.count).map(ReadingRow.paragraph)
        }
    }
}
