package app.millstone.ui.theme

import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.SolidColor
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.vector.ImageVector
import androidx.compose.ui.graphics.vector.addPathNodes
import androidx.compose.ui.unit.dp
import app.millstone.view.Glyph

/** The glyph as a line drawing on a grid of 24. */
internal val Glyph.picture: ImageVector get() = pictures.getOrPut(this) { drawing(outline) }

private val pictures = mutableMapOf<Glyph, ImageVector>()

private const val STAR = "M12 3l2.8 5.8 6.2 .9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3-4.5-4.4 6.2-.9z"

internal val EarnedStar = drawing(STAR, filled = true)
internal val EmptyStar = drawing(STAR)
internal val Padlock = drawing("${box(5.5, 10.5, 13, 9)} M8.5 10.5v-3a3.5 3.5 0 0 1 7 0v3")
internal val Warning = drawing("${ring(12, 12, 9)} M12 7.5v5.5 M12 16.4v.1")

private val Glyph.outline
    get() = when (this) {
        Glyph.PLAY -> "M8 5l11 7-11 7z"

        Glyph.PAUSE -> "M7 5.5h3v13h-3z M14 5.5h3v13h-3z"

        Glyph.UNDO -> "M8.5 5L4 9.5 8.5 14 M4 9.5h11a5 5 0 0 1 0 10h-4"

        Glyph.HINT -> "M9.3 17c0-2.8-3.3-3.8-3.3-7.8a6 6 0 0 1 12 0c0 4-3.3 5-3.3 7.8z M10.2 20.6h3.6"

        Glyph.PASS -> "M3.5 15c2-9 13-10 16.5-1 M21 9l-1 5-5-1 ${ring(11.5, 17, 2)}"

        Glyph.CHECK -> "M5 12.5l4.5 4.5L19 7.5"

        Glyph.CLOSE -> "M6.5 6.5l11 11 M17.5 6.5l-11 11"

        Glyph.RESTART -> "M19.3 9A7.8 7.8 0 1 0 19.4 14.6 M20 4v5h-5"

        Glyph.ADD -> "M12 5.5v13 M5.5 12h13"

        Glyph.REMOVE -> "M5.5 12h13"

        Glyph.RESIGN -> "M6 21V4 M6 5c4-2.5 8 2.5 13 0v9c-5 2.5-9-2.5-13 0"

        Glyph.DRAW -> "${ring(12, 12, 9)} M8.5 10h7 M8.5 14h7"

        Glyph.HELP -> "${ring(12, 12, 9)} M9.5 9.6a2.5 2.5 0 1 1 3.7 2.2q-1.2 .7-1.2 1.7 M12 16.7v.1"

        Glyph.RULES -> "${box(5, 3.5, 14, 17)} M9 8.5h6 M9 12h6 M9 15.5h3"

        Glyph.REVIEW -> "M4 4v16h16 M8 15l3.5-5 3.5 3 5-7"

        Glyph.COPY -> "${box(8.5, 8.5, 11.5, 12)} M4.5 15V6a2 2 0 0 1 2-2H15"

        Glyph.PASTE -> "M8.5 5.5H5.5v15h13v-15h-3 M8.5 3.5h7v4h-7z M9 12.5h6 M9 16h4"

        Glyph.SHARE -> "${ring(
            6,
            12,
            2.5,
        )} ${ring(17.5, 6, 2.5)} ${ring(17.5, 18, 2.5)} M8.3 10.8l7-3.6 M8.3 13.2l7 3.6"

        Glyph.DELETE -> "M4.5 7h15 M9.5 7V4h5v3 M6.5 7l1 13h9l1-13 M10.3 11v5 M13.7 11v5"

        Glyph.FIRST -> "M6.5 6v12 M17 6l-6 6 6 6"

        Glyph.PREVIOUS -> "M14.5 6l-6 6 6 6"

        Glyph.NEXT -> "M9.5 6l6 6-6 6"

        Glyph.LAST -> "M17.5 6v12 M7 6l6 6-6 6"

        Glyph.LEARN -> "M12 7Q8.5 4.3 3 5.3v13Q8.5 17.3 12 20q3.5-2.7 9-1.7v-13Q15.5 4.3 12 7v13"

        Glyph.STUDY -> "${ring(12, 12, 9)} ${ring(12, 12, 4.8)} ${ring(12, 12, 0.7)}"

        Glyph.CALENDAR -> "${box(4, 5.5, 16, 15)} M4 10.5h16 M8.5 3.5v4 M15.5 3.5v4 ${ring(12, 15.5, 0.7)}"

        Glyph.HISTORY -> "${ring(12, 12, 9)} M12 7v5l3.5 2"

        Glyph.ONLINE -> "${ring(12, 12, 9)} M3 12h18 M12 3c-5.2 5-5.2 13 0 18c5.2-5 5.2-13 0-18"

        Glyph.OFFLINE -> "${ring(12, 12, 9)} M3 12h9 M12 12v9 M4 4l16 16"

        Glyph.GEAR -> "M4 7.5h2.5 M11.5 7.5H20 ${ring(9, 7.5, 2.5)} M4 16.5h8.5 M17.5 16.5H20 ${ring(15, 16.5, 2.5)}"

        Glyph.BACK -> "M19.5 12h-15 M11 5.5L4.5 12l6.5 6.5"

        Glyph.MORE -> "${ring(12, 5.5, 0.8)} ${ring(12, 12, 0.8)} ${ring(12, 18.5, 0.8)}"

        Glyph.ANALYSIS -> "${ring(10.5, 10.5, 6.5)} ${ring(10.5, 10.5, 2)} M15.3 15.3L20.5 20.5"

        Glyph.EDIT -> "M4 20l1-4.5L16.5 4 20 7.5 8.5 19z M14 6.5l3.5 3.5"

        Glyph.COMMENT -> "M6 4.5h12q2 0 2 2v8q0 2-2 2h-6.5L7.5 20v-3.5H6q-2 0-2-2v-8q0-2 2-2z M8.5 9h7 M8.5 12.3h4"

        Glyph.PROMOTE -> "M5.5 4.5h13 M12 20V9 M7 13.5l5-5 5 5"

        Glyph.FILE -> "M13.5 3.5H7.5q-2 0-2 2v13q0 2 2 2h9q2 0 2-2v-10z M13.5 3.5v5h5"

        Glyph.PERSON -> "${ring(12, 8, 4)} M4.5 20.5c.7-4 3.7-5.7 7.5-5.7s6.8 1.7 7.5 5.7"
    }

private fun ring(x: Number, y: Number, radius: Number): String {
    val across = 2 * radius.toFloat()
    return "M$x ${y}m-$radius 0a$radius $radius 0 1 0 $across 0a$radius $radius 0 1 0 -$across 0z"
}

private fun box(left: Number, top: Number, width: Number, height: Number): String {
    val (across, down) = listOf(width, height).map { it.toFloat() - 4 }
    return "M$left ${top}m2 0h${across}q2 0 2 2v${down}q0 2-2 2h-${across}q-2 0-2-2v-${down}q0-2 2-2z"
}

private fun drawing(outline: String, filled: Boolean = false) = ImageVector.Builder("", 24.dp, 24.dp, 24f, 24f)
    .addPath(
        addPathNodes(outline),
        fill = SolidColor(Color.Black).takeIf { filled },
        stroke = SolidColor(Color.Black),
        strokeLineWidth = 1.8f,
        strokeLineCap = StrokeCap.Round,
        strokeLineJoin = StrokeJoin.Round,
    )
    .build()
