package app.millstone.ui.parts

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.wrapContentHeight
import androidx.compose.foundation.text.BasicText
import androidx.compose.foundation.text.TextAutoSize
import androidx.compose.material3.Icon
import androidx.compose.material3.LinearProgressIndicator
import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.MaterialTheme.colorScheme
import androidx.compose.material3.MaterialTheme.shapes
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableIntStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.draw.drawWithContent
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Shape
import androidx.compose.ui.graphics.vector.ImageVector
import androidx.compose.ui.layout.onSizeChanged
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.sp
import app.millstone.ui.theme.EarnedStar
import app.millstone.ui.theme.EmptyStar
import app.millstone.ui.theme.Warning
import app.millstone.ui.theme.newsContainer
import app.millstone.ui.theme.picture
import app.millstone.view.Badge
import app.millstone.view.Glyph
import app.millstone.view.Progress
import app.millstone.view.TurnMark

/** Text that shrinks rather than wraps, so that what is around it never moves. */
@Composable
internal fun OneLine(
    text: String,
    style: TextStyle,
    modifier: Modifier = Modifier,
    color: Color = LocalContentColor.current,
) {
    val smallest = with(LocalDensity.current) { 8.dp.toSp() }
    Box(modifier.height(style.lineSpace), Alignment.CenterStart) {
        BasicText(
            text,
            // The Indic fonts ask for far more height than their letters fill.
            Modifier.wrapContentHeight(unbounded = true),
            style = style.copy(color = color),
            maxLines = 1,
            autoSize = TextAutoSize.StepBased(smallest, style.fontSize, stepSize = 0.5.sp),
        )
    }
}

/** Centred text that shrinks just enough for its longest word to stay whole. */
@Composable
internal fun WholeWords(text: String, style: TextStyle) {
    val measurer = rememberTextMeasurer()
    val longest = text.split(' ').maxOf { measurer.measure(it, style).size.width }
    var room by remember { mutableIntStateOf(Int.MAX_VALUE) }
    val size = style.fontSize * minOf(1f, 0.95f * room / longest)
    val whole = Modifier.fillMaxWidth().onSizeChanged { room = it.width }
    Text(text, whole, fontSize = size, textAlign = TextAlign.Center, style = style)
}

/** The height that [OneLine] keeps for this style at the player's text size. */
internal val TextStyle.lineSpace: Dp
    @Composable get() = with(LocalDensity.current) { fontSize.toDp() * 1.42f }

/** A title that a screen reader can jump to. */
@Composable
internal fun Heading(text: String, style: TextStyle, modifier: Modifier = Modifier, color: Color = Color.Unspecified) {
    Text(text, modifier.semantics { heading() }, color, style = style)
}

/** Text of the second rank. */
@Composable
internal fun Aside(text: String, modifier: Modifier = Modifier) {
    Text(text, modifier, colorScheme.onSurfaceVariant, style = typography.bodyMedium)
}

/** What the coach has to say, if anything. Of a turn with a [mark], it is a warning in that colour. */
@Composable
internal fun Advice(sentences: List<String>, mark: TurnMark?, roomy: Boolean) {
    if (sentences.isEmpty()) return
    val text = sentences.joinToString(" ")
    val (fill, ink) = mark.colors
    val picture = if (mark == null) Glyph.LEARN.picture else Warning
    Callout(picture.takeIf { roomy }, text, fill, ink, Modifier.edged(mark, shapes.small))
}

/** The fill and the ink of what is said of a turn with this mark, or with none. */
internal val TurnMark?.colors: Pair<Color, Color>
    @Composable get() = when (this) {
        null, TurnMark.INACCURACY -> colorScheme.tertiaryContainer to colorScheme.onTertiaryContainer
        TurnMark.MISTAKE -> colorScheme.primaryContainer to colorScheme.onPrimaryContainer
        TurnMark.BLUNDER -> colorScheme.errorContainer to colorScheme.onErrorContainer
    }

/** An edge in the colour of [mark], which plain advice lacks. */
@Composable
internal fun Modifier.edged(mark: TurnMark?, shape: Shape): Modifier {
    val ink = mark?.ink ?: return this
    return clip(shape).drawWithContent {
        drawContent()
        drawRect(ink, size = Size(4.dp.toPx(), size.height))
    }
}

/** A friend's offer, their absence, or a turn that waits. */
@Composable
internal fun News(news: Badge) =
    Callout(news.glyph.picture, news.text, colorScheme.newsContainer, colorScheme.secondary, Modifier)

/** Why something was refused. */
@Composable
internal fun Trouble(text: String, modifier: Modifier = Modifier) =
    Callout(Warning, text, colorScheme.errorContainer, colorScheme.onErrorContainer, modifier)

/** With no [picture] it is compact. */
@Composable
private fun Callout(picture: ImageVector?, text: String, fill: Color, ink: Color, modifier: Modifier) {
    val padding = if (picture == null) PaddingValues(10.dp, 2.dp) else PaddingValues(12.dp, 8.dp)
    Row(
        modifier.semantics(mergeDescendants = true) {}.fillMaxWidth().background(fill, shapes.small).padding(padding),
        Arrangement.spacedBy(10.dp),
    ) {
        picture?.let { Icon(it, null, Modifier.size(20.dp, typography.bodyMedium.lineSpace), ink) }
        Text(text, color = ink, style = typography.bodyMedium)
    }
}

/** A thin bar with its reading beside it. */
@Composable
internal fun ProgressLine(progress: Progress) {
    Row(Modifier.semantics(mergeDescendants = true) {}, Arrangement.spacedBy(12.dp), Alignment.CenterVertically) {
        LinearProgressIndicator(
            progress = { progress.fraction },
            modifier = Modifier.weight(1f).height(6.dp),
            trackColor = colorScheme.outlineVariant,
            drawStopIndicator = {},
        )
        Text(progress.text, color = colorScheme.onSurfaceVariant, style = typography.labelMedium)
    }
}

/** Three stars, of which the [earned] ones are solid. */
@Composable
internal fun Stars(earned: Int, size: Dp) = Row {
    repeat(3) {
        val tint = if (it < earned) colorScheme.tertiary else colorScheme.outline
        Icon(if (it < earned) EarnedStar else EmptyStar, null, Modifier.size(size), tint)
    }
}

/** Whether the player's text is so large that things side by side should give way. */
internal val largeText: Boolean
    @Composable get() = LocalDensity.current.fontScale > 1.3f

/** The colour of a turn that has this mark. */
internal val TurnMark.ink: Color
    @Composable get() = when (this) {
        TurnMark.INACCURACY -> colorScheme.tertiary
        TurnMark.MISTAKE -> colorScheme.primary
        TurnMark.BLUNDER -> colorScheme.error
    }
