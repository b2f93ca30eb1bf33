package app.millstone.ui.screens

import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.material3.Badge
import androidx.compose.material3.BadgedBox
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme.colorScheme
import androidx.compose.material3.MaterialTheme.shapes
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.material3.NavigationBar
import androidx.compose.material3.NavigationBarItem
import androidx.compose.material3.NavigationBarItemDefaults
import androidx.compose.material3.NavigationRail
import androidx.compose.material3.NavigationRailItem
import androidx.compose.material3.NavigationRailItemDefaults
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import app.millstone.ui.Send
import app.millstone.ui.parts.OneLine
import app.millstone.ui.parts.focusRing
import app.millstone.ui.theme.picture
import app.millstone.view.PlaceView

/** Material's navigation bar. */
@Composable
internal fun PlaceBar(places: List<PlaceView>, send: Send) = NavigationBar(containerColor = colorScheme.background) {
    for (place in places) {
        NavigationBarItem(
            selected = place.shown,
            onClick = { send(place.tab.action) },
            icon = { PlaceIcon(place) },
            modifier = Modifier.focusRing(shapes.medium),
            label = { PlaceLabel(place) },
            colors = NavigationBarItemDefaults.colors(
                selectedTextColor = colorScheme.onSurface,
                indicatorColor = colorScheme.primaryContainer,
            ),
        )
    }
}

/** Material's navigation rail. */
@Composable
internal fun PlaceRail(places: List<PlaceView>, send: Send) = NavigationRail(containerColor = colorScheme.background) {
    Spacer(Modifier.weight(1f))
    for (place in places) {
        NavigationRailItem(
            selected = place.shown,
            onClick = { send(place.tab.action) },
            icon = { PlaceIcon(place) },
            modifier = Modifier.focusRing(shapes.medium).width(88.dp),
            label = { PlaceLabel(place) },
            colors = NavigationRailItemDefaults.colors(
                selectedTextColor = colorScheme.onSurface,
                indicatorColor = colorScheme.primaryContainer,
            ),
        )
    }
    Spacer(Modifier.weight(1f))
}

@Composable
private fun PlaceLabel(place: PlaceView) =
    OneLine(place.tab.label, typography.labelMedium, Modifier.padding(3.dp, 0.dp))

@Composable
private fun PlaceIcon(place: PlaceView) = BadgedBox(
    badge = { if (place.waiting.isNotEmpty() && !place.shown) Badge(containerColor = colorScheme.primary) },
) {
    Icon(place.tab.glyph.picture, null)
}
