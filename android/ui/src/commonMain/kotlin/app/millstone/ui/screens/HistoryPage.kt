package app.millstone.ui.screens

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme.colorScheme
import androidx.compose.material3.MaterialTheme.shapes
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import app.millstone.ui.Send
import app.millstone.ui.board.Picture
import app.millstone.ui.parts.Aside
import app.millstone.ui.parts.Chrome
import app.millstone.ui.parts.CommandRows
import app.millstone.ui.parts.GlyphButton
import app.millstone.ui.parts.Page
import app.millstone.ui.parts.TopBar
import app.millstone.ui.parts.plaque
import app.millstone.ui.parts.pressable
import app.millstone.ui.parts.scrolling
import app.millstone.ui.theme.picture
import app.millstone.view.Glyph
import app.millstone.view.HistoryRow
import app.millstone.view.HistoryScreen
import app.millstone.view.Motif
import app.millstone.view.Side

@Composable
internal fun HistoryPage(history: HistoryScreen, chrome: Chrome, send: Send) = Column {
    TopBar(history.title, chrome, send)
    history.empty?.let { NoGames(it) }
    // Another page of games starts at its top.
    key(history.paging) {
        Page {
            for (field in history.filters) FormField(field, send)
            for (row in history.rows) FinishedGame(row, send)
            CommandRows(history.paging, send)
        }
    }
}

@Composable
private fun NoGames(text: String) = Column(
    Modifier.fillMaxSize().scrolling().padding(32.dp),
    Arrangement.spacedBy(16.dp, Alignment.CenterVertically),
    Alignment.CenterHorizontally,
) {
    Icon(Glyph.HISTORY.picture, null, Modifier.size(56.dp), colorScheme.outline)
    Text(text, Modifier.widthIn(max = 360.dp), colorScheme.onSurfaceVariant, textAlign = TextAlign.Center)
}

@Composable
private fun FinishedGame(row: HistoryRow, send: Send) =
    Row(Modifier.plaque(), Arrangement.Start, Alignment.CenterVertically) {
        Row(
            Modifier.weight(1f).pressable(shapes.medium) { send(row.action) }.padding(14.dp, 12.dp, 4.dp, 12.dp),
            Arrangement.spacedBy(14.dp),
            Alignment.CenterVertically,
        ) {
            Picture(row.board?.let(Motif::Miniature) ?: Motif.Emblem(row.style, Side.WHITE), Modifier.size(56.dp))
            Column {
                Text(row.title, color = row.mood.ink, style = typography.titleMedium)
                Aside(row.detail)
            }
        }
        row.resume?.let { GlyphButton(it, send) }
        GlyphButton(row.delete, send, Modifier.padding(end = 4.dp))
    }
