package app.millstone.ui.screens

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.material3.CircularProgressIndicator
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme.colorScheme
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.dp
import app.millstone.ui.parts.Advice
import app.millstone.ui.parts.Aside
import app.millstone.ui.parts.News
import app.millstone.ui.parts.Trouble
import app.millstone.ui.parts.lineSpace
import app.millstone.ui.theme.picture
import app.millstone.view.Badge
import app.millstone.view.PlayScreen
import app.millstone.view.Status

/** What is going on. A small panel shows only its first lines, so there the most urgent come first. */
@Composable
internal fun StatusLines(play: PlayScreen, roomy: Boolean) {
    val (status, inset) = play.status to Modifier.padding(horizontal = 4.dp)
    val factsLead = roomy || (play.coaching.isEmpty() && status.warning == null)
    // An offer's buttons make no sense without it.
    if (!roomy) status.news?.let { News(it) }
    Column(inset) {
        if (factsLead) Facts(status.phase, play.badges)
        Headline(status, roomy)
        if (factsLead && status.warning == null) status.latest?.let { Aside(it) }
    }
    status.warning?.let { Trouble(it) }
    if (roomy) status.news?.let { News(it) }
    Advice(play.coaching, play.objection, roomy)
    if (!factsLead || status.warning != null) {
        Column(inset) {
            status.latest?.let { Aside(it) }
            if (!factsLead) Facts(status.phase, play.badges)
        }
    }
}

@Composable
private fun Facts(phase: String, badges: List<Badge>) = FlowRow(
    horizontalArrangement = Arrangement.spacedBy(12.dp),
    itemVerticalAlignment = Alignment.CenterVertically,
) {
    Text(phase, color = colorScheme.primary, style = typography.labelMedium.copy(fontWeight = FontWeight.Bold))
    for (badge in badges) BadgeLine(badge)
}

@Composable
private fun Headline(status: Status, roomy: Boolean) =
    Row(Modifier, Arrangement.spacedBy(10.dp), Alignment.CenterVertically) {
        val style = if (roomy) typography.titleLarge else typography.titleMedium
        Text(status.headline, Modifier.weight(1f, fill = false), style = style)
        if (status.thinking) {
            val small = Modifier.size(14.dp).clearAndSetSemantics {}
            CircularProgressIndicator(small, strokeWidth = 2.dp, trackColor = colorScheme.outlineVariant)
        }
    }

/** The badges, in one line where they fit. */
@Composable
internal fun Badges(badges: List<Badge>) {
    FlowRow(Modifier.padding(horizontal = 4.dp), Arrangement.spacedBy(12.dp)) { for (badge in badges) BadgeLine(badge) }
}

@Composable
private fun BadgeLine(badge: Badge) = Row(Modifier, Arrangement.spacedBy(4.dp), Alignment.CenterVertically) {
    val ink = colorScheme.onSurfaceVariant
    Icon(badge.glyph.picture, null, Modifier.size(typography.labelMedium.lineSpace * 0.85f), ink)
    Text(badge.text, color = ink, style = typography.labelMedium)
}
