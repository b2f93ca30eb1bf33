import MillstoneCore

/// The lines of a form under one heading.
public struct FormSection: Equatable, Sendable {
    public let heading: String?
    public fileprivate(set) var fields: [Field] = []
}

/// What is wrong with something typed.
public struct FormProblem: Equatable, Sendable {
    public let text: String
    /// The index of its section, and of its field in that.
    public let row: [Int]
}

extension FormScreen {
    /// The fields behind its fold.
    public var folded: [Field] { Array(fields.dropFirst(fold.map { Int($0.after) } ?? fields.count)) }

    /// The others, grouped as a settings list groups them.
    public var sections: [FormSection] {
        var sections = [FormSection(heading: nil)]
        for field in fields.dropLast(folded.count) {
            if case .heading(let text) = field {
                sections.append(FormSection(heading: text))
            } else {
                sections[sections.count - 1].fields.append(field)
            }
        }
        return sections.filter { $0 != FormSection(heading: nil) }
    }

    /// The last one, since a name that is too long stays at the top while others come and go.
    public var problem: FormProblem? {
        for (number, section) in sections.enumerated().reversed() {
            for case (let row, .typed(_, _, _, _, _, let text?, _)) in section.fields.enumerated().reversed() {
                return FormProblem(text: text, row: [number, row])
            }
        }
        return nil
    }
}
