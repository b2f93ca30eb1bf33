package app.millstone.ui.board

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import app.millstone.view.BoardStyle
import app.millstone.view.Side
import kotlin.math.PI
import kotlin.math.cos
import kotlin.math.sin
import kotlin.math.sqrt
import kotlin.random.Random

/** What a stone is made of: its colour in the light, on its body and in the shade. */
class Substance(val light: Color, val body: Color, val shade: Color)

private val Limestone = Substance(Color(0xFFFFFEFA), Color(0xFFF1E9D8), Color(0xFFB3A283))
private val Basalt = Substance(Color(0xFF646B75), Color(0xFF24272D), Color(0xFF0A0B0E))
private val Ivory = Substance(Color(0xFFFFFDF4), Color(0xFFF3E6C8), Color(0xFFAB9060))
private val Ebony = Substance(Color(0xFF5C514C), Color(0xFF1B1614), Color(0xFF050404))

fun substance(style: BoardStyle, side: Side) = when (style) {
    BoardStyle.HOLLOWS -> if (side == Side.WHITE) Limestone else Basalt
    BoardStyle.INLAY -> if (side == Side.WHITE) Ivory else Ebony
}

/** Draws a stone about [centre]. No two pebbles are alike, and [id] says which this is. */
internal fun DrawScope.drawStone(style: BoardStyle, side: Side, id: Int, radius: Float, centre: Offset = center) =
    when (style) {
        BoardStyle.HOLLOWS -> drawPebble(substance(style, side), Random(id), radius, centre)
        BoardStyle.INLAY -> drawCounter(substance(style, side), radius, centre)
    }

/** A disc of [color] that fades out from [solid] of the way to its rim: a shadow or a glow. */
internal fun DrawScope.drawHaze(color: Color, radius: Float, centre: Offset, solid: Float) {
    val stops = arrayOf(solid to color, (1 + solid) / 2 to color.copy(color.alpha * 0.3f), 1f to color.copy(0f))
    drawCircle(Brush.radialGradient(*stops, center = centre, radius = radius), radius, centre)
}

private fun DrawScope.drawPebble(stone: Substance, random: Random, radius: Float, centre: Offset) {
    val (oval, lobes) = List(2) { random.angle() }
    val outline = Path()
    repeat(60) { step ->
        val angle = step * TURN / 60
        val reach = 0.97f + 0.045f * sin(2 * angle + oval) + 0.022f * sin(3 * angle + lobes)
        val (x, y) = centre + polar(angle, radius * reach)
        if (step == 0) outline.moveTo(x, y) else outline.lineTo(x, y)
    }
    val lit = centre + Light * radius * 0.42f
    val tones = arrayOf(0f to stone.light, 0.52f to stone.body, 1f to stone.shade)
    drawPath(outline, Brush.radialGradient(*tones, center = lit, radius = radius * 1.5f))
    // The wood throws a little warm light back on to the underside.
    val bounce = arrayOf(0.78f to Color(0x00E0A060), 1f to Color(0x4DE0A060))
    drawPath(outline, Brush.radialGradient(*bounce, center = centre + Light * radius * 0.25f, radius = radius * 1.3f))
    repeat(26) {
        val fleck = (if (it % 2 == 0) stone.shade else stone.light).copy(alpha = 0.3f)
        val spot = centre + polar(random.angle(), radius * 0.85f * sqrt(random.nextFloat()))
        drawCircle(fleck, radius * (0.012f + 0.02f * random.nextFloat()), spot)
    }
    drawHaze(Color(0x47FFFFFF), radius * 0.4f, lit, solid = 0.1f)
}

/** A disc turned on a lathe: a rounded rim, a groove, a shallow dish and a boss. */
private fun DrawScope.drawCounter(stone: Substance, radius: Float, centre: Offset) {
    val top = centre - Offset(0f, radius * 0.06f)
    fun slope(reach: Float, tones: List<Color>) =
        Brush.linearGradient(tones, top + Light * radius * reach, top - Light * radius * reach)
    drawCircle(stone.shade, radius * 0.96f, centre + Offset(0f, radius * 0.06f))
    drawCircle(slope(1.3f, listOf(stone.light, stone.body, stone.body, stone.shade)), radius * 0.96f, top)
    val sheen = slope(0.9f, listOf(Color(0x73FFFFFF), Color(0x00FFFFFF)))
    drawCircle(sheen, radius * 0.92f, top, style = Stroke(radius * 0.05f))
    drawCircle(slope(1.1f, listOf(stone.shade, stone.body, stone.light)), radius * 0.66f, top)
    drawCircle(slope(0.6f, listOf(stone.shade, stone.light)), radius * 0.66f, top, style = Stroke(radius * 0.07f))
    drawCircle(slope(0.36f, listOf(stone.light, stone.body, stone.shade)), radius * 0.27f, top)
}

/** The direction in which the lamp lies. */
private val Light = Offset(-0.55f, -0.83f)

private const val TURN = 2 * PI.toFloat()

private fun Random.angle() = nextFloat() * TURN

private fun polar(angle: Float, length: Float) = Offset(cos(angle), sin(angle)) * length
