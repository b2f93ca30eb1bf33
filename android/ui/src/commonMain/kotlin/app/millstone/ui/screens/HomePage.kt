package app.millstone.ui.screens

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.IntrinsicSize
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme.colorScheme
import androidx.compose.material3.MaterialTheme.shapes
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.saveable.rememberSaveableStateHolder
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.millstone.ui.Send
import app.millstone.ui.parts.Aside
import app.millstone.ui.parts.Grid
import app.millstone.ui.parts.OneLine
import app.millstone.ui.parts.Page
import app.millstone.ui.parts.largeText
import app.millstone.ui.parts.plaque
import app.millstone.ui.parts.pressable
import app.millstone.ui.theme.picture
import app.millstone.view.Field
import app.millstone.view.GameCard
import app.millstone.view.HomeScreen
import app.millstone.view.PlaceView
import app.millstone.view.Tile

/** The shown place, with a bar of all four: at the foot of a phone, and as a rail beside a wide window. */
@Composable
internal fun HomePage(home: HomeScreen, send: Send) = BoxWithConstraints(Modifier.fillMaxSize()) {
    val cards = when {
        largeText -> CardSize.STACKED
        maxWidth > 720.dp && maxHeight > 700.dp -> CardSize.POSTER
        maxHeight < 740.dp -> CardSize.SHORT
        else -> CardSize.FULL
    }
    val shown = home.places.indexOfFirst { it.shown }
    val scrolling = rememberSaveableStateHolder()
    val page = @Composable { modifier: Modifier ->
        scrolling.SaveableStateProvider(shown) { PlacePage(home.places[shown], home.games, cards, send, modifier) }
    }
    if (maxWidth >= 600.dp) {
        Row {
            PlaceRail(home.places, send)
            page(Modifier.weight(1f))
        }
    } else {
        Column {
            page(Modifier.weight(1f))
            PlaceBar(home.places, send)
        }
    }
}

@Composable
private fun PlacePage(place: PlaceView, games: List<GameCard>, cards: CardSize, send: Send, modifier: Modifier) {
    // A short screen must still show both games, and today's study.
    val isTight = place.hasGames && cards == CardSize.SHORT
    Page(modifier.semantics { paneTitle = place.title }, widest = 960.dp) {
        Column(Modifier.padding(start = 4.dp)) {
            OneLine(place.title, typography.displayMedium, Modifier.semantics(true) { heading() })
            if (!isTight) Aside(place.tagline)
        }
        FormField(Field.Tiles(place.waiting), send)
        if (place.hasGames) Grid(games, narrowest = 320.dp, most = 2) { GameInvitation(it, cards, send) }
        for (field in place.fields) {
            if (isTight && field is Field.Tiles) SmallTiles(field.tiles, send) else FormField(field, send)
        }
    }
}

/** Tiles that share a row, without their second lines. */
@Composable
private fun SmallTiles(tiles: List<Tile>, send: Send) =
    Row(Modifier.height(IntrinsicSize.Max), Arrangement.spacedBy(8.dp)) {
        for ((command) in tiles) {
            val share = Modifier.weight(1f).fillMaxHeight().heightIn(min = 52.dp)
            Row(
                share.pressable(shapes.medium) { send(command.action) }.plaque().padding(10.dp, 4.dp),
                Arrangement.spacedBy(8.dp),
                Alignment.CenterVertically,
            ) {
                Icon(command.glyph.picture, null, tint = colorScheme.primary)
                Text(command.label, style = typography.titleSmall)
            }
        }
    }
