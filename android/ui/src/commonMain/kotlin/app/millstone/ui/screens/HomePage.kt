package app.millstone.ui.screens

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.MaterialTheme.shapes
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.material3.Surface
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.rotate
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.millstone.ui.Send
import app.millstone.ui.board.BoardPicture
import app.millstone.ui.parts.Aside
import app.millstone.ui.parts.CommandRows
import app.millstone.ui.parts.GlyphButton
import app.millstone.ui.parts.Grid
import app.millstone.ui.parts.OneLine
import app.millstone.ui.parts.Page
import app.millstone.ui.parts.TileButton
import app.millstone.ui.parts.largeText
import app.millstone.ui.theme.cloth
import app.millstone.view.GameCard
import app.millstone.view.HomeScreen

@Composable
internal fun HomePage(home: HomeScreen, send: Send) = BoxWithConstraints(Modifier.fillMaxSize(), Alignment.Center) {
    val poster = largeText || (maxWidth > 720.dp && maxHeight > 960.dp)
    Page(Modifier.semantics { paneTitle = home.title }, widest = 960.dp) {
        Row(Modifier.padding(start = 4.dp, bottom = 4.dp)) {
            Column(Modifier.weight(1f)) {
                OneLine(home.title, typography.displayMedium, Modifier.semantics(true) { heading() })
                Aside(home.tagline)
            }
            GlyphButton(home.preferences, send, Modifier.padding(top = 4.dp))
        }
        Grid(home.unfinished, narrowest = 320.dp, most = home.unfinished.size) { TileButton(it, send) }
        Grid(home.games, narrowest = 340.dp, most = 2) { GameInvitation(it, poster, send) }
        Grid(home.tiles, narrowest = 320.dp, most = 2) { TileButton(it, send) }
    }
}

/** A board lying askew on a cloth: beside its name or, as a [poster], above it. */
@Composable
private fun GameInvitation(game: GameCard, poster: Boolean, send: Send) = MaterialTheme(game.board.style.cloth) {
    val picture: @Composable (Modifier) -> Unit = { BoardPicture(game.board, it.rotate(7f)) }
    Surface(shape = shapes.large) {
        Column(Modifier.padding(16.dp), Arrangement.spacedBy(12.dp), Alignment.CenterHorizontally) {
            if (poster) picture(Modifier.padding(vertical = 16.dp).height(if (largeText) 170.dp else 250.dp))
            Row(Modifier.weight(1f), verticalAlignment = Alignment.CenterVertically) {
                Column(Modifier.weight(1f).padding(start = 4.dp)) {
                    OneLine(game.title, typography.headlineMedium, Modifier.semantics(true) { heading() })
                    Aside(game.blurb)
                }
                if (!poster) picture(Modifier.weight(0.85f).padding(18.dp, 6.dp, 4.dp, 8.dp))
            }
            CommandRows(game.commands, send)
        }
    }
}
