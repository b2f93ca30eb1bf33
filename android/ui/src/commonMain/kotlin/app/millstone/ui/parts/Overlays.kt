package app.millstone.ui.parts

import androidx.compose.foundation.focusable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.material3.MaterialTheme.colorScheme
import androidx.compose.material3.MaterialTheme.shapes
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import androidx.compose.ui.window.Dialog
import androidx.compose.ui.window.DialogProperties
import app.millstone.ui.Send
import app.millstone.ui.board.Picture
import app.millstone.view.Action
import app.millstone.view.DialogKind
import app.millstone.view.DialogView
import app.millstone.view.MarkSample
import app.millstone.view.Motif
import app.millstone.view.Passage

/** A question, or something to read. */
@Composable
internal fun DialogCard(dialog: DialogView, send: Send) {
    val (widest, reading) = when (dialog.kind) {
        DialogKind.QUESTION -> 400.dp to false
        DialogKind.READING -> 600.dp to true
    }
    val ground = colorScheme.surfaceContainerHigh
    Dialog({ send(Action.Back) }, DialogProperties(usePlatformDefaultWidth = false)) {
        Surface(Modifier.padding(16.dp).widthIn(max = widest), shapes.extraLarge, ground) {
            Column(Modifier.padding(16.dp).semantics { paneTitle = dialog.title }, Arrangement.spacedBy(12.dp)) {
                Column(Modifier.weight(1f, fill = false).scrolling(ground = ground)) {
                    Heading(dialog.title, typography.headlineSmall, Modifier.padding(8.dp, 8.dp, 8.dp, 2.dp))
                    for (passage in dialog.passages) PassageText(passage, reading)
                }
                CommandRows(dialog.commands, send)
            }
        }
    }
}

/** In a long text each paragraph is a Tab stop, which is how a keyboard scrolls it. */
@Composable
private fun PassageText(passage: Passage, tabStops: Boolean) {
    passage.heading?.let {
        Heading(it, typography.titleMedium, Modifier.padding(8.dp, 14.dp, 8.dp, 0.dp), colorScheme.primary)
    }
    for ((index, paragraph) in passage.paragraphs.withIndex()) {
        val stop = Modifier.fillMaxWidth().focusRing(shapes.small).focusable(tabStops).padding(8.dp, 5.dp)
        val sample = passage.samples.getOrNull(index)
        if (sample == null) Text(paragraph, stop, style = typography.bodyLarge) else KeyedLine(sample, paragraph, stop)
    }
}

/** A mark of the legend, and what it means. */
@Composable
private fun KeyedLine(sample: MarkSample, text: String, modifier: Modifier) = FlowRow(
    modifier.semantics(mergeDescendants = true) {},
    Arrangement.spacedBy(12.dp),
    itemVerticalAlignment = Alignment.CenterVertically,
    maxItemsInEachRow = if (largeText) 1 else 2,
) {
    Picture(Motif.Sample(sample), Modifier.size(100.dp, 40.dp))
    Text(text, Modifier.weight(1f), style = typography.bodyMedium)
}
