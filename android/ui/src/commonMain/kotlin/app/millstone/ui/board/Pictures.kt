package app.millstone.ui.board

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Spacer
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawWithCache
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Canvas
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.drawscope.CanvasDrawScope
import androidx.compose.ui.graphics.drawscope.translate
import androidx.compose.ui.text.rememberTextMeasurer
import app.millstone.core.drawMotif
import app.millstone.ui.theme.LocalDark
import app.millstone.view.Appearance
import app.millstone.view.Drawing
import app.millstone.view.Motif
import app.millstone.view.Spot
import kotlin.math.ceil

internal val appearance: Appearance
    @Composable get() = Appearance(dark = LocalDark.current)

@Composable
internal fun Picture(drawing: Drawing, modifier: Modifier, lift: () -> Float = { 0f }) {
    val measurer = rememberTextMeasurer()
    Canvas(modifier) { paint(drawing, measurer, lift()) }
}

@Composable
internal fun Picture(motif: Motif, modifier: Modifier, lift: () -> Float = { 0f }) {
    val appearance = appearance
    Picture(remember(motif, appearance) { drawMotif(motif, appearance) }, modifier, lift)
}

/** A [motif] that is made for the room that it has. */
@Composable
internal fun FittedPicture(modifier: Modifier, motif: (size: Spot) -> Motif) = BoxWithConstraints(modifier) {
    Picture(motif(Spot(maxWidth.value, maxHeight.value)), Modifier.matchParentSize())
}

/** A drawing with too many strokes to paint at every frame. They are painted once, into a bitmap. */
@Composable
internal fun StillPicture(drawing: Drawing, modifier: Modifier) {
    val measurer = rememberTextMeasurer()
    Spacer(
        modifier.drawWithCache {
            val bleed = ceil(drawing.bleed / drawing.width * size.width).toInt().coerceAtLeast(1)
            val bitmap = ImageBitmap(size.width.toInt() + 2 * bleed, size.height.toInt() + 2 * bleed)
            CanvasDrawScope().draw(this, layoutDirection, Canvas(bitmap), size) {
                translate(bleed.toFloat(), bleed.toFloat()) { paint(drawing, measurer) }
            }
            onDrawBehind { drawImage(bitmap, -Offset(bleed.toFloat(), bleed.toFloat())) }
        },
    )
}
