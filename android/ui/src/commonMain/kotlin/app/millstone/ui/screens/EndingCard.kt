package app.millstone.ui.screens

import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.Spring
import androidx.compose.animation.core.spring
import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.MaterialTheme.colorScheme
import androidx.compose.material3.MaterialTheme.shapes
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.millstone.ui.Send
import app.millstone.ui.board.Picture
import app.millstone.ui.parts.Aside
import app.millstone.ui.parts.CommandRow
import app.millstone.ui.parts.CommandRows
import app.millstone.ui.parts.OneLine
import app.millstone.ui.parts.Stars
import app.millstone.ui.theme.Triumph
import app.millstone.ui.theme.laurel
import app.millstone.view.Badge
import app.millstone.view.Ending
import app.millstone.view.Mood
import app.millstone.view.Motif

/** Who won and why, and what to do next. In a small panel the next step comes before the reason. */
@Composable
internal fun EndingCard(ending: Ending, badges: List<Badge>, roomy: Boolean, send: Send) {
    val inset = Modifier.padding(horizontal = 4.dp)
    when (ending.mood) {
        Mood.WON -> Banner(ending, roomy)
        Mood.LOST, Mood.EVEN -> Outcome(ending, ending.mood.ink, inset)
    }
    if (roomy) {
        Aside(ending.detail, inset)
        CommandRows(ending.commands, send)
    } else {
        CommandRow(ending.commands.take(2), send)
        Aside(ending.detail, inset)
        CommandRow(ending.commands.drop(2), send)
    }
    Badges(badges)
}

@Composable
private fun Banner(ending: Ending, roomy: Boolean) = MaterialTheme(Triumph) {
    val crowning = remember { Animatable(0f) }
    LaunchedEffect(Unit) { crowning.animateTo(1f, spring(Spring.DampingRatioMediumBouncy, Spring.StiffnessLow)) }
    val wreath = Modifier.size(if (roomy) 44.dp else 28.dp).graphicsLayer {
        scaleX = crowning.value
        scaleY = crowning.value
        rotationZ = 40 * (crowning.value - 1)
    }
    Row(
        Modifier.background(colorScheme.surface, shapes.medium).padding(12.dp, if (roomy) 6.dp else 2.dp),
        Arrangement.spacedBy(10.dp),
        Alignment.CenterVertically,
    ) {
        Picture(Motif.Laurel, wreath)
        Outcome(ending, colorScheme.onSurface, Modifier)
    }
}

@Composable
private fun Outcome(ending: Ending, ink: Color, modifier: Modifier) = Row(
    modifier.semantics(mergeDescendants = true) { heading() },
    Arrangement.spacedBy(10.dp),
    Alignment.CenterVertically,
) {
    OneLine(ending.title, typography.titleLarge, Modifier.weight(1f), ink)
    ending.stars?.let { Stars(it, 22.dp) }
}

internal val Mood.ink: Color
    @Composable get() = when (this) {
        Mood.WON -> colorScheme.laurel
        Mood.LOST -> colorScheme.onSurface
        Mood.EVEN -> colorScheme.secondary
    }
