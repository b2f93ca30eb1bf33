package app.millstone.ui.parts

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.widthIn
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.unit.dp
import app.millstone.view.BoardStyle
import app.millstone.view.SideCard

/**
 * Lays out a screen around a board that is as large as fits. The board's size follows from the window and the
 * text size alone, so it never jumps: [bar], [seats] and [foot] keep their heights, and [panel] gets what is left.
 *
 * @param seats the far side and the near one.
 */
@Composable
internal fun Table(
    aspect: Float,
    seats: Pair<SideCard, SideCard>?,
    style: BoardStyle,
    bar: @Composable () -> Unit,
    board: @Composable () -> Unit,
    foot: @Composable () -> Unit,
    panel: @Composable (roomy: Boolean) -> Unit,
) = BoxWithConstraints(Modifier.fillMaxSize()) {
    val textScale = LocalDensity.current.fontScale
    val margin = if (minOf(maxWidth, maxHeight) < 600.dp) 6.dp else 24.dp
    val inset = Modifier.fillMaxWidth().padding(horizontal = margin + 6.dp)
    val seat: @Composable (SideCard, Boolean, Modifier) -> Unit = { card, roomy, at -> Seat(card, style, roomy, at) }
    val bothSeats: @Composable () -> Unit = {
        if (seats != null) {
            Row(inset, Arrangement.spacedBy(8.dp)) {
                for (card in seats.toList()) seat(card, false, Modifier.weight(1f))
            }
        }
    }

    if (maxWidth > maxHeight * 1.15f) {
        val width = minOf((maxHeight - margin * 2) * aspect, maxWidth - maxOf(280.dp, maxWidth * 0.34f))
        val height = maxOf(width / aspect, minOf(maxHeight, 420.dp))
        Row(Modifier.align(Alignment.Center), verticalAlignment = Alignment.CenterVertically) {
            Box(Modifier.padding(start = margin).width(width)) { board() }
            Column(Modifier.widthIn(max = 560.dp).height(height), Arrangement.spacedBy(4.dp)) {
                bar()
                if (height > 440.dp * textScale) seats?.toList()?.forEach { seat(it, true, inset) } else bothSeats()
                Panel(inset.weight(1f).padding(top = margin / 2), panel)
                foot()
            }
        }
    } else {
        Column {
            bar()
            BoxWithConstraints(Modifier.weight(1f)) {
                val seatHeight = if (seats == null) 0.dp else seatHeight + 8.dp
                val width = minOf(maxWidth - margin * 2, (maxHeight - seatHeight - 64.dp - 44.dp * textScale) * aspect)
                // On a tall screen the two sides face each other across the board.
                val across = seats?.takeIf { maxHeight - width / aspect - seatHeight * 2 > 150.dp * textScale }
                val gap = if (across == null) 8.dp else margin + 4.dp
                Column(Modifier.padding(top = gap - 6.dp), Arrangement.spacedBy(gap), Alignment.CenterHorizontally) {
                    if (across == null) bothSeats() else seat(across.first, true, inset)
                    Box(Modifier.width(width.coerceAtLeast(120.dp))) { board() }
                    across?.let { seat(it.second, true, inset) }
                    Panel(inset.weight(1f), panel)
                }
            }
            foot()
        }
    }
}

@Composable
private fun Panel(modifier: Modifier, content: @Composable (roomy: Boolean) -> Unit) = BoxWithConstraints(modifier) {
    content(maxHeight > 190.dp * LocalDensity.current.fontScale)
}
