package app.millstone.ui.board

import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.geometry.RoundRect
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.PathEffect
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import kotlin.math.PI

/** The inks of the marks. Each is edged with [Casing], and so stands out on any wood or stone. */
val Gold = Color(0xFFFFD45E)
val Chalk = Color(0xFFFFF6E0)
val Vermilion = Color(0xFFFF5F47)
val Jade = Color(0xFF7DF0C0)
val Sky = Color(0xFFA5DCFF)
val Casing = Color(0xFF2A1305)

/** Draws marks on a board. Lengths are in stone radii, so that marks keep their proportions on every board. */
internal class Pen(private val scope: DrawScope, private val radius: Float) {
    fun dot(centre: Offset, size: Float, ink: Color) {
        scope.drawCircle(Casing.copy(alpha = 0.6f * ink.alpha), (size + EDGE) * radius, centre)
        scope.drawCircle(ink, size * radius, centre)
    }

    fun ring(centre: Offset, size: Float, ink: Color, width: Float = 0.1f, dashes: Int = 0) {
        val period = 2 * PI.toFloat() * size * radius / dashes
        val effect = if (dashes > 0) PathEffect.dashPathEffect(floatArrayOf(0.42f * period, 0.58f * period)) else null
        stroke(ink, width, effect) { addOval(Rect(centre, size * radius)) }
    }

    fun frame(centre: Offset, size: Float, ink: Color) = stroke(ink, 0.13f) {
        addRoundRect(RoundRect(Rect(centre, size * radius), CornerRadius(0.45f * radius)))
    }

    fun cross(centre: Offset, size: Float, ink: Color) = stroke(ink, 0.19f) {
        for (arm in listOf(Offset(size, size), Offset(size, -size))) line(centre - arm * radius, centre + arm * radius)
    }

    /** The road sign: a ring with a bar across it. */
    fun noEntry(centre: Offset, size: Float, ink: Color) = stroke(ink, 0.14f) {
        val arm = Offset(0.7f, 0.7f) * size * radius
        addOval(Rect(centre, size * radius))
        line(centre - arm, centre + arm)
    }

    /** Four strokes that point at [centre], like a gunsight's. */
    fun sights(centre: Offset, size: Float, ink: Color) = stroke(ink, 0.12f) {
        addOval(Rect(centre, size * radius))
        for (way in listOf(Offset(1f, 0f), Offset(-1f, 0f), Offset(0f, 1f), Offset(0f, -1f))) {
            line(centre + way * size * radius, centre + way * (size - 0.36f) * radius)
        }
    }

    /** An arrow that starts [afterStart] past [from] and stops [beforeEnd] short of [to]. */
    fun arrow(from: Offset, to: Offset, afterStart: Float, beforeEnd: Float, ink: Color, width: Float) {
        val along = (to - from) / (to - from).getDistance() * radius
        val across = Offset(-along.y, along.x)
        val tip = to - along * beforeEnd
        val barb = 0.14f + 1.3f * width
        stroke(ink, width) {
            line(from + along * afterStart, tip)
            line(tip - (along + across) * barb, tip)
            line(tip - (along - across) * barb, tip)
        }
    }

    private fun stroke(ink: Color, width: Float, effect: PathEffect? = null, shape: Path.() -> Unit) {
        val path = Path().apply(shape)
        for ((color, weight) in listOf(Casing.copy(alpha = 0.6f * ink.alpha) to width + 2 * EDGE, ink to width)) {
            val style = Stroke(weight * radius, cap = StrokeCap.Round, join = StrokeJoin.Round, pathEffect = effect)
            scope.drawPath(path, color, style = style)
        }
    }

    private fun Path.line(from: Offset, to: Offset) {
        moveTo(from.x, from.y)
        lineTo(to.x, to.y)
    }
}

private const val EDGE = 0.04f
