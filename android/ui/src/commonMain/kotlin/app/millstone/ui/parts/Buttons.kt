package app.millstone.ui.parts

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.RowScope
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.shape.GenericShape
import androidx.compose.material3.Button
import androidx.compose.material3.ButtonDefaults
import androidx.compose.material3.Icon
import androidx.compose.material3.IconButton
import androidx.compose.material3.MaterialTheme.colorScheme
import androidx.compose.material3.MaterialTheme.shapes
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.RoundRect
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import app.millstone.ui.Send
import app.millstone.ui.theme.picture
import app.millstone.view.Command
import app.millstone.view.Emphasis
import app.millstone.view.Glyph
import app.millstone.view.Tile

/** A button's fill, and the ink on it. */
private val Emphasis.colors: Pair<Color, Color>
    @Composable get() = when (this) {
        Emphasis.NORMAL -> colorScheme.secondaryContainer to colorScheme.onSecondaryContainer
        Emphasis.PRIMARY -> colorScheme.primary to colorScheme.onPrimary
        Emphasis.DESTRUCTIVE -> colorScheme.errorContainer to colorScheme.onErrorContainer
    }

private val SlimPill = GenericShape { size, _ ->
    val inset = size.height / 8
    addRoundRect(RoundRect(0f, inset, size.width, size.height - inset, CornerRadius(size.height / 2 - inset)))
}

/** A filled button that sends [command]. A [slim] one looks smaller, and is as easy to hit. */
@Composable
internal fun CommandButton(
    command: Command,
    send: Send,
    modifier: Modifier,
    colors: Pair<Color, Color> = command.emphasis.colors,
    slim: Boolean = false,
    content: @Composable RowScope.() -> Unit,
) {
    val (fill, ink) = colors
    val shape = if (slim) SlimPill else shapes.large
    Button(
        onClick = { send(command.action) },
        modifier = modifier.heightIn(min = 48.dp).focusRing(shape),
        enabled = command.enabled,
        shape = shape,
        colors = ButtonDefaults.buttonColors(fill, ink),
        contentPadding = PaddingValues(12.dp, 6.dp),
        content = content,
    )
}

/** Buttons that share a row, or as few rows as their labels allow. */
@Composable
internal fun CommandRows(commands: List<Command>, send: Send, modifier: Modifier = Modifier) {
    if (commands.isEmpty()) return
    EvenRows(modifier) {
        for (command in commands) {
            CommandButton(command, send, Modifier) {
                Icon(command.glyph.picture, null, Modifier.size(20.dp))
                Text(command.label, Modifier.padding(start = 8.dp, end = 4.dp), textAlign = TextAlign.Center)
            }
        }
    }
}

/** Buttons that keep to one row, by doing without their glyphs and shrinking their labels. */
@Composable
internal fun CommandRow(commands: List<Command>, send: Send) {
    if (commands.isEmpty()) return
    Row(horizontalArrangement = Arrangement.spacedBy(8.dp)) {
        for (command in commands) {
            CommandButton(command, send, Modifier.weight(1f)) { OneLine(command.label, typography.labelLarge) }
        }
    }
}

/** A button that shows only its glyph. */
@Composable
internal fun GlyphButton(command: Command, send: Send, modifier: Modifier = Modifier) {
    IconButton({ send(command.action) }, modifier.size(48.dp).focusRing(CircleShape), command.enabled) {
        Icon(command.glyph.picture, command.label)
    }
}

/** Equal buttons, each a glyph over a label, in a bar whose height never changes. */
@Composable
internal fun ToolBar(tools: List<Command>, send: Send, modifier: Modifier = Modifier) {
    Row(modifier.fillMaxWidth().height(36.dp + typography.labelMedium.lineSpace), Arrangement.Center) {
        for (tool in tools) {
            val plain = Color.Transparent to colorScheme.onSurface.copy(alpha = if (tool.enabled) 1f else 0.38f)
            val (fill, ink) = if (tool.emphasis == Emphasis.PRIMARY) tool.emphasis.colors else plain
            Column(
                Modifier
                    .weight(1f, fill = false)
                    .width(132.dp)
                    .fillMaxHeight()
                    .pressable(shapes.medium, tool.enabled) { send(tool.action) }
                    .padding(vertical = 2.dp)
                    .background(fill, shapes.medium)
                    .padding(horizontal = 4.dp),
                Arrangement.Center,
                Alignment.CenterHorizontally,
            ) {
                Icon(tool.glyph.picture, null, tint = ink)
                OneLine(tool.label, typography.labelMedium, color = ink)
            }
        }
    }
}

/** A card that is one large button. */
@Composable
internal fun TileButton(tile: Tile, send: Send, modifier: Modifier = Modifier) {
    val (label, glyph, emphasis, enabled, action) = tile.command
    val (fill, ink) = when (emphasis) {
        Emphasis.NORMAL, Emphasis.DESTRUCTIVE -> colorScheme.surfaceContainer to colorScheme.onSurfaceVariant
        Emphasis.PRIMARY -> colorScheme.primaryContainer to colorScheme.onPrimaryContainer
    }
    Row(
        modifier.fillMaxWidth().pressable(shapes.medium, enabled) { send(action) }.plaque(fill).padding(14.dp),
        Arrangement.spacedBy(14.dp),
        Alignment.CenterVertically,
    ) {
        val medallion = Modifier.background(colorScheme.primary.copy(alpha = 0.12f), CircleShape).padding(10.dp)
        // Large words need the whole width.
        if (!largeText) Icon(glyph.picture, null, medallion, colorScheme.primary)
        Column(Modifier.weight(1f)) {
            Text(label, style = typography.titleMedium)
            Text(tile.detail, color = ink, style = typography.bodyMedium)
        }
        Icon(Glyph.NEXT.picture, null, Modifier.size(18.dp), ink)
    }
}
