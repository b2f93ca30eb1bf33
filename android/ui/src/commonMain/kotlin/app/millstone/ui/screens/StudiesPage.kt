package app.millstone.ui.screens

import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.lazy.grid.GridCells
import androidx.compose.foundation.lazy.grid.GridItemSpan
import androidx.compose.foundation.lazy.grid.LazyGridScope
import androidx.compose.foundation.lazy.grid.LazyVerticalGrid
import androidx.compose.foundation.lazy.grid.items
import androidx.compose.foundation.lazy.grid.rememberLazyGridState
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme.colorScheme
import androidx.compose.material3.MaterialTheme.shapes
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.unit.dp
import app.millstone.ui.Send
import app.millstone.ui.parts.Aside
import app.millstone.ui.parts.Chrome
import app.millstone.ui.parts.CommandRows
import app.millstone.ui.parts.Heading
import app.millstone.ui.parts.PageWidth
import app.millstone.ui.parts.ProgressLine
import app.millstone.ui.parts.Stars
import app.millstone.ui.parts.TileButton
import app.millstone.ui.parts.TopBar
import app.millstone.ui.parts.columnsIn
import app.millstone.ui.parts.fadingEdges
import app.millstone.ui.parts.plaque
import app.millstone.ui.parts.pressable
import app.millstone.ui.theme.Padlock
import app.millstone.view.PackView
import app.millstone.view.StudiesScreen
import app.millstone.view.StudyRow

private val Gap = 8.dp

@Composable
internal fun StudiesPage(studies: StudiesScreen, chrome: Chrome, send: Send) = Column {
    TopBar(studies.title, chrome, send)
    BoxWithConstraints {
        val width = minOf(maxWidth, PageWidth) - 32.dp
        val margin = (maxWidth - width) / 2
        val state = rememberLazyGridState()
        LazyVerticalGrid(
            GridCells.Fixed(columnsIn(width, narrowest = 56.dp, most = 10, Gap)),
            Modifier.fadingEdges(state),
            state,
            PaddingValues(margin, 8.dp, margin, 12.dp),
            verticalArrangement = Arrangement.spacedBy(Gap),
            horizontalArrangement = Arrangement.spacedBy(Gap),
        ) {
            wideItem("library") {
                Column(Modifier.padding(bottom = Gap), Arrangement.spacedBy(12.dp)) {
                    for (field in studies.fields) FormField(field, send)
                    TileButton(studies.daily, send)
                }
            }
            for ((index, pack) in studies.packs.withIndex()) {
                wideItem("head $index") { PackHead(pack, send) }
                items(pack.studies) { StudyCell(it, send) }
                wideItem("paging $index") {
                    CommandRows(pack.paging, { action ->
                        send(action)
                        // Another page of studies starts at its pack's head.
                        state.requestScrollToItem(1 + studies.packs.take(index).sumOf { it.studies.size + 2 })
                    })
                }
            }
        }
    }
}

private fun LazyGridScope.wideItem(key: String, content: @Composable () -> Unit) =
    item(key, { GridItemSpan(maxLineSpan) }) { content() }

@Composable
private fun PackHead(pack: PackView, send: Send) =
    Column(Modifier.padding(top = 12.dp, bottom = 4.dp), Arrangement.spacedBy(12.dp)) {
        Column(Modifier.padding(horizontal = 4.dp), Arrangement.spacedBy(4.dp)) {
            Heading(pack.title, typography.headlineSmall)
            Aside(pack.blurb)
            ProgressLine(pack.progress)
        }
        pack.next?.let { TileButton(it, send) }
    }

@Composable
private fun StudyCell(study: StudyRow, send: Send) {
    val ground = when {
        study.locked -> Modifier.background(colorScheme.surfaceVariant.copy(alpha = 0.5f))
        study.stars > 0 -> Modifier.plaque(colorScheme.tertiaryContainer)
        else -> Modifier.border(2.dp, colorScheme.primary, shapes.medium).plaque()
    }
    Column(
        Modifier
            .pressable(shapes.medium, enabled = !study.locked) { send(study.action) }
            .clearAndSetSemantics { contentDescription = study.label }
            .then(ground)
            .padding(vertical = 9.dp),
        Arrangement.spacedBy(2.dp),
        Alignment.CenterHorizontally,
    ) {
        val ink = if (study.locked) colorScheme.onSurfaceVariant else colorScheme.onSurface
        Text(study.number, color = ink, style = typography.titleMedium)
        if (study.locked) Icon(Padlock, null, Modifier.size(14.dp), colorScheme.outline) else Stars(study.stars, 14.dp)
    }
}
