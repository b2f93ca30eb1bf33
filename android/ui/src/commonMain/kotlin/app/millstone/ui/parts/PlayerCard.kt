package app.millstone.ui.parts

import androidx.compose.animation.animateColorAsState
import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.MaterialTheme.colorScheme
import androidx.compose.material3.MaterialTheme.shapes
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.millstone.ui.board.FittedPicture
import app.millstone.ui.board.Picture
import app.millstone.view.BoardStyle
import app.millstone.view.ClockFace
import app.millstone.view.Motif
import app.millstone.view.SideCard

/** The height of every [PlayerCard], whatever it says. */
internal val playerCardHeight: Dp
    @Composable get() = 20.dp + typography.titleSmall.lineSpace + typography.labelSmall.lineSpace

/**
 * One side's name, stones and clock. The side to move has a heavy border and a bright ground.
 *
 * @param roomy whether it has a row to itself.
 */
@Composable
internal fun PlayerCard(card: SideCard, style: BoardStyle, roomy: Boolean, modifier: Modifier) {
    val edge by animateColorAsState(colorScheme.primary.copy(alpha = if (card.toMove) 1f else 0f))
    val fill by animateColorAsState(colorScheme.surfaceContainer.copy(alpha = if (card.toMove) 1f else 0.4f))
    val emblem = Motif.Emblem(style, card.side)
    Row(
        modifier
            .height(playerCardHeight)
            .border(2.dp, edge, shapes.medium)
            .plaque(fill)
            .padding(horizontal = 10.dp)
            .clearAndSetSemantics {
                contentDescription = listOfNotNull(card.label, card.clock?.label).joinToString(" ")
            },
        Arrangement.spacedBy(10.dp),
        Alignment.CenterVertically,
    ) {
        if (roomy) {
            Picture(emblem, Modifier.size(32.dp))
            Column(Modifier.weight(1f)) {
                Row(Modifier, Arrangement.spacedBy(10.dp), Alignment.CenterVertically) {
                    OneLine(card.name, typography.titleSmall, Modifier.weight(1f))
                    // Beside a clock, the detail needs the whole line below.
                    if (card.clock != null) Tally(card, Modifier.weight(1.6f))
                }
                Detail(card, typography.bodySmall)
            }
            card.clock?.let { Clock(it, typography.titleLarge) } ?: Tally(card, Modifier.weight(1.5f))
        } else {
            Column {
                Row(Modifier, Arrangement.spacedBy(6.dp), Alignment.CenterVertically) {
                    Picture(emblem, Modifier.size(16.dp))
                    // Large text leaves room for a name or a clock, and the stone already says whose it is.
                    if (card.clock == null || !largeText) OneLine(card.name, typography.titleSmall, Modifier.weight(1f))
                    card.clock?.let { Clock(it, typography.titleSmall) }
                }
                Detail(card, typography.labelSmall)
                Tally(card, Modifier.widthIn(max = 200.dp).height(15.dp))
            }
        }
    }
}

@Composable
private fun Detail(card: SideCard, style: TextStyle) {
    if (card.detail.isNotEmpty()) OneLine(card.detail, style, color = colorScheme.onSurfaceVariant)
}

@Composable
private fun Tally(card: SideCard, modifier: Modifier) =
    FittedPicture(modifier.fillMaxWidth().height(typography.bodyMedium.lineSpace)) {
        Motif.Counts(card.side, card.onBoard, card.inHand, card.taken, it)
    }

@Composable
private fun Clock(clock: ClockFace, style: TextStyle) {
    val (fill, ink) = when {
        clock.low -> colorScheme.error to colorScheme.onError
        clock.running -> colorScheme.inverseSurface to colorScheme.inverseOnSurface
        else -> colorScheme.surfaceVariant to colorScheme.onSurfaceVariant
    }
    Box(Modifier.width(style.lineSpace * 2.3f).background(fill, RoundedCornerShape(25)), Alignment.Center) {
        val digits = style.copy(fontFamily = FontFamily.SansSerif, fontFeatureSettings = "tnum")
        OneLine(clock.reading, digits, Modifier.padding(horizontal = 3.dp), ink)
    }
}
