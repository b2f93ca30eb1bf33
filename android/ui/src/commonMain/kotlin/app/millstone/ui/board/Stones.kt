package app.millstone.ui.board

import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.Spring
import androidx.compose.animation.core.animateFloatAsState
import androidx.compose.animation.core.animateOffsetAsState
import androidx.compose.animation.core.spring
import androidx.compose.animation.core.tween
import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.BoxScope
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.remember
import androidx.compose.runtime.toMutableStateMap
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.zIndex
import app.millstone.view.BoardView
import app.millstone.view.StoneMark
import app.millstone.view.StoneView

private const val GLIDE_MILLIS = 280

/** The side of the square that holds a stone with its shadow and glow, in stone radii. */
private const val CELL = 3.6f

/**
 * The stones, which drop in, glide and fade. Compose itself skips all that when the system asks for no animation.
 *
 * @param finger where a dragging finger is.
 */
@Composable
internal fun BoxScope.Stones(board: BoardView, plan: Plan, finger: Offset?) {
    val present = board.stones.associateBy { it.id }
    // Holds on to a stone that has left the board until it has faded.
    val drawn = remember { present.toList().toMutableStateMap() }
    for ((id, stone) in drawn + present) {
        key(id) {
            val presence = remember { Animatable(if (id in drawn) 1f else 0f) }
            LaunchedEffect(stone, id in present) {
                if (id in present) {
                    drawn[id] = stone
                    presence.animateTo(1f, tween(160))
                } else {
                    presence.animateTo(0f, tween(360, delayMillis = GLIDE_MILLIS / 2))
                    drawn -= id
                }
            }
            Stone(stone, plan, finger.takeIf { id == board.carried }, presence::value, Modifier.matchParentSize())
        }
    }
}

@Composable
private fun Stone(stone: StoneView, plan: Plan, finger: Offset?, presence: () -> Float, modifier: Modifier) {
    val pace = if (finger == null) tween(GLIDE_MILLIS) else spring(1f, Spring.StiffnessHigh, Offset(0.001f, 0.001f))
    val centre by animateOffsetAsState(finger ?: plan.points[stone.point], pace)
    val lift by animateFloatAsState(stone.mark.lift)
    Canvas(
        modifier
            .zIndex(stone.mark.lift)
            .square(plan.stoneRadius * CELL) { centre }
            .graphicsLayer {
                alpha = presence()
                scaleX = 1 + 0.3f * (1 - presence())
                scaleY = scaleX
            },
    ) {
        val radius = size.width / CELL
        val raised = center - Offset(0f, radius * 0.14f * lift)
        val shadow = center + Offset(0.1f, 0.18f) * radius * (1 + lift)
        drawHaze(Color(0x991A0A00), radius * (1.2f + 0.12f * lift), shadow, solid = 0.6f)
        if (lift > 0) drawHaze(Gold.copy(alpha = minOf(1f, 3 * lift)), radius * (1.4f + 0.25f * lift), raised, 0.72f)
        drawStone(plan.style, stone.side, stone.id, radius * (1 + 0.1f * lift * lift), raised)
    }
}

/** How high it is held, from 0 to 1. A raised stone glows. */
private val StoneMark.lift
    get() = when (this) {
        StoneMark.RESTING, StoneMark.TARGET, StoneMark.DOOMED -> 0f
        StoneMark.MOVABLE -> 0.35f
        StoneMark.SELECTED -> 1f
    }
