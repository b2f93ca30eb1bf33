package app.millstone.ui.board

import androidx.compose.foundation.layout.Spacer
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawWithCache
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Canvas
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.Shadow
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.drawscope.CanvasDrawScope
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.text.TextMeasurer
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.drawText
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.center
import androidx.compose.ui.unit.sp
import androidx.compose.ui.unit.toOffset
import app.millstone.view.BoardStyle

/** The maple of the inlaid lines, and the letters burnt into the paler wood. */
val Maple = Color(0xFFFAE7BE)
val Scorch = Color(0xFF33190A)

/** The shade in which a pebble lies. */
val HollowFloor = Color(0x423A1C06)

/** The bare board. Its thousand strokes are drawn once, into a picture. */
@Composable
internal fun Ground(plan: Plan, modifier: Modifier) {
    val measurer = rememberTextMeasurer()
    Spacer(
        modifier.drawWithCache {
            val picture = ImageBitmap(size.width.toInt().coerceAtLeast(1), size.height.toInt().coerceAtLeast(1))
            CanvasDrawScope().draw(this, layoutDirection, Canvas(picture), size) { drawGround(plan, measurer) }
            onDrawBehind {
                drawShadow()
                drawImage(picture)
            }
        },
    )
}

private fun DrawScope.drawShadow() = repeat(8) { layer ->
    val spread = size.width * 0.0026f * (layer - 3)
    drawRoundRect(
        Color(0x0D2E1E0A),
        Offset(-spread, size.width * 0.02f - spread),
        Size(size.width + 2 * spread, size.height + 2 * spread - size.width * 0.008f),
        CornerRadius(size.width * 0.05f + spread),
    )
}

private fun DrawScope.drawGround(plan: Plan, measurer: TextMeasurer) {
    val unit = size.width
    val face = Rect(0f, 0f, unit, plan.height * unit).deflate(unit * 0.0025f)
    val radius = plan.stoneRadius * unit
    when (plan.style) {
        BoardStyle.HOLLOWS -> {
            val hollow = minOf(radius * 1.24f, plan.spacing * unit * 0.46f)
            drawSlab(Iroko, face, Plan.THICKNESS * unit) { plan.points.forEach { drawHollow(it * unit, hollow) } }
            drawLegends(plan, measurer, Scorch, Color(0x66FFE9C4))
        }

        BoardStyle.INLAY -> {
            drawSlab(Teak, face, Plan.THICKNESS * unit) {}
            // The dark cut shows as a hairline on either side of the strip that fills it.
            drawInlay(plan, Teak.grain.copy(alpha = 0.6f), radius * 0.26f, radius * 0.36f)
            drawInlay(plan, Maple, radius * 0.17f, radius * 0.31f)
            plan.points.forEach { drawCircle(Teak.edge, radius * 0.11f, it * unit) }
            drawLegends(plan, measurer, Maple, Teak.grain)
        }
    }
}

/** A bowl lit from the upper left: in shade beneath that rim, and bright on the far wall. */
private fun DrawScope.drawHollow(centre: Offset, radius: Float) {
    val lit = centre + Offset(0.17f, 0.26f) * radius
    val bowl = arrayOf(0f to Color(0x243A1C06), 0.55f to HollowFloor, 0.8f to Color(0x7A3A1C06))
    drawCircle(
        Brush.radialGradient(*bowl, 1f to Color(0xC22A1303), center = lit, radius = radius * 1.33f),
        radius,
        centre,
    )
    val towardsLight = Offset(-0.5f, -0.85f) * radius
    val lip = listOf(Color(0x703A1C06), Color(0x14FFE9C4), Color(0xB3FFE9C4))
    val brush = Brush.linearGradient(lip, centre + towardsLight, centre - towardsLight)
    drawCircle(brush, radius, centre, style = Stroke(radius * 0.06f))
}

private fun DrawScope.drawInlay(plan: Plan, color: Color, width: Float, stud: Float) {
    val points = plan.points.map { it * size.width }
    for ((from, to) in plan.lines) drawLine(color, points[from], points[to], width, StrokeCap.Round)
    for (point in points) drawCircle(color, stud, point)
}

private fun DrawScope.drawLegends(plan: Plan, measurer: TextMeasurer, ink: Color, relief: Color) {
    val style = TextStyle(
        color = ink,
        fontSize = (size.width * 0.029f).sp,
        fontFamily = FontFamily.Serif,
        fontWeight = FontWeight.Bold,
        shadow = Shadow(relief, Offset(0f, size.width * 0.002f), blurRadius = 0.5f),
    )
    for ((text, x, y) in plan.legends) {
        // They are part of the carving, so they grow with the board and not with the player's text size.
        val letter = measurer.measure(text, style, density = Density(1f))
        drawText(letter, topLeft = Offset(x, y) * size.width - letter.size.center.toOffset())
    }
}
