package app.millstone.ui.screens

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.border
import androidx.compose.foundation.gestures.detectTapGestures
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.material3.MaterialTheme.colorScheme
import androidx.compose.material3.MaterialTheme.shapes
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.millstone.ui.Send
import app.millstone.view.ReviewedTurn
import app.millstone.view.Side
import app.millstone.view.TurnMark

/** Who stood better, as a tide of the light side's colour against the dark side's. A tap goes to that turn. */
@Composable
internal fun ReviewGraph(turns: List<ReviewedTurn>, label: String, send: Send, modifier: Modifier) {
    val tappable by rememberUpdatedState(turns)
    val unknown = colorScheme.surfaceVariant
    Canvas(
        modifier
            .fillMaxWidth()
            .border(1.dp, colorScheme.outline, shapes.small)
            .clip(shapes.small)
            .semantics { contentDescription = label }
            .pointerInput(send) {
                detectTapGestures { tap ->
                    tappable.getOrNull((tap.x / size.width * tappable.size).toInt())?.let { send(it.action) }
                }
            },
    ) {
        drawRect(unknown)
        val step = size.width / turns.size
        fun spot(index: Int) = Offset((index + 0.5f) * step, center.y * (1 - 0.86f * (turns[index].standing ?: 0f)))
        drawTide(turns.indices.filter { turns[it].standing != null }.map(::spot), step)
        drawLine(Color(0x998A7760), Offset(0f, center.y), Offset(size.width, center.y), 1.dp.toPx())
        for ((index, turn) in turns.withIndex()) {
            val spot = spot(index)
            if (turn.shown) drawLine(Marker, spot.copy(y = 0f), spot.copy(y = size.height), 2.5.dp.toPx())
            turn.mark?.let {
                drawCircle(Side.WHITE.tone, (it.size + 1.dp).toPx(), spot)
                drawCircle(Slip, it.size.toPx(), spot)
            }
        }
    }
}

private fun DrawScope.drawTide(spots: List<Offset>, step: Float) {
    val last = spots.lastOrNull() ?: return
    val end = last.x + step / 2
    drawRect(Side.BLACK.tone, size = Size(end, size.height))
    val tide = Path().apply {
        moveTo(0f, size.height)
        for ((x, y) in listOf(spots.first().copy(x = 0f)) + spots + last.copy(x = end)) lineTo(x, y)
        lineTo(end, size.height)
    }
    drawPath(tide, Side.WHITE.tone)
}

/** A side's flat colour. */
internal val Side.tone
    get() = when (this) {
        Side.WHITE -> Color(0xFFFBF3E0)
        Side.BLACK -> Color(0xFF3A322C)
    }

// Middle tones, which show on both sides' colours.
private val Marker = Color(0xFF5088C4)
private val Slip = Color(0xFFD9482F)

private val TurnMark.size
    get() = when (this) {
        TurnMark.INACCURACY -> 2.dp
        TurnMark.MISTAKE -> 3.2.dp
        TurnMark.BLUNDER -> 4.6.dp
    }
