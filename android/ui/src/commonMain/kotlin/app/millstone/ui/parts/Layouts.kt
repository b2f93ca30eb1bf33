package app.millstone.ui.parts

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.IntrinsicSize
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.layout.wrapContentWidth
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.layout.Measurable
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp

/** Deals its children evenly into as few rows as hold them unwrapped, and stretches them to fill each row. */
@Composable
internal fun EvenRows(modifier: Modifier = Modifier, gap: Dp = 8.dp, content: @Composable () -> Unit) {
    Layout(content, modifier) { children, constraints ->
        val space = gap.roundToPx()
        val wanted = children.associateWith { it.maxIntrinsicWidth(Constraints.Infinity) }
        fun widthOf(row: List<Measurable>) = row.sumOf { wanted.getValue(it) + space } - space
        val width = if (constraints.hasBoundedWidth) constraints.maxWidth else widthOf(children)
        val rows = (1..children.size)
            .map { count -> children.chunked((children.size + count - 1) / count) }
            .firstOrNull { rows -> rows.all { it.size == 1 || widthOf(it) <= width } }
            .orEmpty()
            .map { row ->
                val equal = (width + space) / row.size - space
                val spare = (width - widthOf(row)) / row.size
                val allFitEqually = row.all { wanted.getValue(it) <= equal }
                row.map {
                    it.measure(Constraints.fixedWidth(if (allFitEqually) equal else wanted.getValue(it) + spare))
                }
            }
        val tops = rows.runningFold(0) { top, row -> top + row.maxOf { it.height } + space }
        layout(width, (tops.last() - space).coerceAtLeast(0)) {
            for ((row, top) in rows.zip(tops)) {
                row.fold(0) { left, child -> (left + child.width + space).also { child.placeRelative(left, top) } }
            }
        }
    }
}

/** Sets [items] in as many columns of at least [narrowest] as fit, up to [most]. Larger text needs wider columns. */
@Composable
internal fun <T> Grid(items: List<T>, narrowest: Dp, most: Int, gap: Dp = 12.dp, cell: @Composable (T) -> Unit) {
    if (items.isEmpty()) return
    BoxWithConstraints {
        val widened = narrowest * (1 + LocalDensity.current.fontScale) / 2
        val columns = ((maxWidth + gap) / (widened + gap)).toInt().coerceIn(1, most)
        Column(verticalArrangement = Arrangement.spacedBy(gap)) {
            for (row in items.chunked(columns)) {
                Row(Modifier.height(IntrinsicSize.Max), Arrangement.spacedBy(gap)) {
                    for (item in row) {
                        Box(Modifier.weight(1f).fillMaxHeight(), propagateMinConstraints = true) {
                            cell(item)
                        }
                    }
                    repeat(columns - row.size) { Spacer(Modifier.weight(1f)) }
                }
            }
        }
    }
}

/** The scrolling body of a screen, which stays a readable width on a tablet. */
@Composable
internal fun Page(modifier: Modifier = Modifier, widest: Dp = 720.dp, content: @Composable ColumnScope.() -> Unit) {
    Column(
        modifier.fillMaxWidth().scrolling().wrapContentWidth().widthIn(max = widest).padding(16.dp, 8.dp, 16.dp, 20.dp),
        Arrangement.spacedBy(12.dp),
        content = content,
    )
}
