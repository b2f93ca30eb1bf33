package app.millstone.ui.screens

import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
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
import app.millstone.ui.parts.Grid
import app.millstone.ui.parts.Heading
import app.millstone.ui.parts.Page
import app.millstone.ui.parts.ProgressLine
import app.millstone.ui.parts.Stars
import app.millstone.ui.parts.TileButton
import app.millstone.ui.parts.TopBar
import app.millstone.ui.parts.plaque
import app.millstone.ui.parts.pressable
import app.millstone.ui.theme.Padlock
import app.millstone.view.StudiesScreen
import app.millstone.view.StudyRow

@Composable
internal fun StudiesPage(studies: StudiesScreen, chrome: Chrome, send: Send) = Column {
    TopBar(studies.title, chrome, send)
    Page {
        TileButton(studies.daily, send)
        for (pack in studies.packs) {
            Column(Modifier.padding(start = 4.dp, top = 16.dp, end = 4.dp), Arrangement.spacedBy(4.dp)) {
                Heading(pack.title, typography.headlineSmall)
                Aside(pack.blurb)
                ProgressLine(pack.progress)
            }
            pack.next?.let { TileButton(it, send) }
            Grid(pack.studies, narrowest = 56.dp, most = 10, gap = 8.dp) { StudyCell(it, send) }
        }
    }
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
