package app.millstone.ui.board

import androidx.compose.runtime.Immutable
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.layout.layout
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.round
import app.millstone.view.BoardLine
import app.millstone.view.BoardStyle
import app.millstone.view.BoardView
import app.millstone.view.Legend
import kotlin.math.roundToInt

/** The part of a board that no turn changes. Lengths are fractions of its width. */
@Immutable
internal data class Plan(
    val style: BoardStyle,
    val height: Float,
    val stoneRadius: Float,
    val points: List<Offset>,
    val lines: List<BoardLine>,
    val legends: List<Legend>,
) {
    /** The distance between the closest points. */
    val spacing by lazy { points.minOf { one -> (points - one).minOf { (it - one).getDistance() } } }

    /** The point nearest to [spot], or null off the board. */
    fun nearest(spot: Offset): Int? = points.indices
        .takeIf { spot.x in 0f..1f && spot.y in 0f..height }
        ?.minBy { (points[it] - spot).getDistanceSquared() }

    companion object {
        /** How much of the slab's edge shows below its face. */
        const val THICKNESS = 0.02f
    }
}

internal val BoardView.plan get() = Plan(style, height, stoneRadius, points.map { Offset(it.x, it.y) }, lines, legends)

/** Its width over its height, edge included. */
internal val BoardView.aspect get() = 1 / (height + Plan.THICKNESS)

/** Makes a layer that covers the board hold only a square of [side] about [centre]. */
internal fun Modifier.square(side: Float, centre: () -> Offset) = layout { measurable, board ->
    val pixels = (side * board.maxWidth).roundToInt()
    val square = measurable.measure(Constraints.fixed(pixels, pixels))
    layout(board.maxWidth, board.maxHeight) {
        square.place(((centre() - Offset(side, side) / 2f) * board.maxWidth.toFloat()).round())
    }
}
