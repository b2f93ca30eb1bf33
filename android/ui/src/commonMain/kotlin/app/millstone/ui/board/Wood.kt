package app.millstone.ui.board

import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.geometry.RoundRect
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.clipPath
import androidx.compose.ui.graphics.drawscope.translate
import app.millstone.view.BoardStyle
import kotlin.math.exp
import kotlin.math.sin
import kotlin.random.Random

/** A timber: the colours of its face, its grain and its cut edge, and where the figure of the grain swells. */
class Wood(val light: Color, val dark: Color, val grain: Color, val edge: Color, val knot: Offset)

val Iroko = Wood(Color(0xFFCB975B), Color(0xFFB07841), Color(0xFF5E3413), Color(0xFF69401D), Offset(0.7f, 0.4f))
val Teak = Wood(Color(0xFFAC6A40), Color(0xFF8F5130), Color(0xFF3F1A0A), Color(0xFF512814), Offset(0.32f, 0.62f))

val BoardStyle.wood
    get() = when (this) {
        BoardStyle.HOLLOWS -> Iroko
        BoardStyle.INLAY -> Teak
    }

/** A thick slab whose top is [face], lit from the upper left. [carve] cuts into it, beneath the grain. */
internal fun DrawScope.drawSlab(wood: Wood, face: Rect, thickness: Float, carve: DrawScope.() -> Unit) {
    val outline = Path().apply { addRoundRect(RoundRect(face, CornerRadius(face.width * 0.045f))) }
    translate(top = thickness) { drawPath(outline, wood.edge) }
    clipPath(outline) {
        drawRect(Brush.linearGradient(listOf(wood.light, wood.dark), face.topLeft, face.bottomRight))
        carve()
        drawGrain(wood, face)
    }
    val bevel = listOf(Color(0x8CFFE9C4), Color(0x26FFE9C4), wood.edge.copy(alpha = 0.7f))
    drawPath(outline, Brush.verticalGradient(bevel, face.top, face.bottom), style = Stroke(face.width * 0.005f))
}

private fun DrawScope.drawGrain(wood: Wood, face: Rect) {
    // Seeded, so that it is the same piece of wood every time.
    val random = Random(7)
    fun at(x: Float, y: Float) = face.topLeft + Offset(x * face.width, wood.bend(x, y) * face.height)
    fun fibre(y: Float, color: Color, width: Float) {
        val path = Path().apply { at(0f, y).let { moveTo(it.x, it.y) } }
        for (step in 1..40) at(step / 40f, y).let { path.lineTo(it.x, it.y) }
        // A fibre surfaces and sinks again along its length.
        val fade = List(5) { color.copy(alpha = color.alpha * (0.25f + random.nextFloat())) }
        drawPath(path, Brush.horizontalGradient(fade, face.left, face.right), style = Stroke(width * face.width))
    }
    repeat(22) { fibre(random.nextFloat(), wood.grain.copy(alpha = 0.04f), 0.015f + 0.04f * random.nextFloat()) }
    repeat(40) { fibre(random.nextFloat(), Color(0x14FFE2B0), 0.002f + 0.006f * random.nextFloat()) }
    repeat(150) {
        val y = (it + 1.6f * random.nextFloat()) / 130f - 0.08f
        fibre(y, wood.grain.copy(alpha = 0.03f + 0.13f * random.nextFloat()), 0.0008f + 0.002f * random.nextFloat())
    }
    repeat(900) {
        val (x, y, length) = List(3) { random.nextFloat() }
        val pore = wood.grain.copy(alpha = 0.15f)
        drawLine(pore, at(x, y), at(x + 0.004f + 0.018f * length, y), face.width * 0.0013f, StrokeCap.Round)
    }
}

/** The height at [x] of the fibre that lies at [y]: it wanders, and parts around the knot. */
private fun Wood.bend(x: Float, y: Float): Float {
    val wander = 0.016f * sin(4.3f * x + 5f * y) + 0.005f * sin(11f * x - 13f * y) + 0.03f * (x - 0.5f)
    val (across, up) = Offset(x, y) - knot
    return y + wander + 1.1f * up * exp(-14f * across * across - 70f * up * up)
}
