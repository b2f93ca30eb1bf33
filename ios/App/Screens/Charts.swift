import MillstoneCore
import SwiftUI

struct RatingChart: View {
    let label: String
    let reading: String
    let values: [Int32]
    let note: String

    var body: some View {
        VStack(alignment: .leading, spacing: 12) {
            Reading(label: label) { Text(reading).font(.heading(.title)) }
            FittedPicture { .curve(values: values, size: $0) }.frame(height: 160)
            Aside(note)
        }
        .accessibilityElement(children: .combine)
    }
}

struct ResultRow: View {
    let bar: ResultBar

    var body: some View {
        VStack(alignment: .leading, spacing: 4) {
            Reading(label: bar.label) { Aside(bar.reading) }
            FittedPicture { .bar(good: bar.good, even: bar.even, bad: bar.bad, size: $0) }.frame(height: 12)
        }
        .padding(.vertical, 2)
        .accessibilityElement(children: .combine)
    }
}

/// A value at the end of its label's line, or below it where large text leaves no room.
private struct Reading<Value: View>: View {
    let label: String
    @ViewBuilder let value: Value

    var body: some View {
        ViewThatFits(in: .horizontal) {
            HStack(spacing: 12) {
                Text(label).frame(maxWidth: .infinity, alignment: .leading)
                value
            }
            VStack(alignment: .leading, spacing: 2) {
                Text(label)
                value
            }
        }
    }
}
