package app.millstone.ui.screens

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.MaterialTheme.colorScheme
import androidx.compose.material3.MaterialTheme.shapes
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.material3.Surface
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.rotate
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.millstone.ui.Send
import app.millstone.ui.board.BoardPicture
import app.millstone.ui.parts.Aside
import app.millstone.ui.parts.CommandButton
import app.millstone.ui.parts.OneLine
import app.millstone.ui.parts.WholeWords
import app.millstone.ui.theme.cloth
import app.millstone.ui.theme.picture
import app.millstone.view.GameCard

/** How much room a game's card takes. Both games have the same. */
internal enum class CardSize { SHORT, FULL, POSTER, STACKED }

/** A board lying askew on a cloth, with its names and the two ways to it. */
@Composable
internal fun GameInvitation(game: GameCard, size: CardSize, send: Send) = MaterialTheme(game.board.style.cloth) {
    val picture = @Composable { side: Dp ->
        Box(Modifier.padding(4.dp).size(side).rotate(7f), Alignment.Center) { BoardPicture(game.board) }
    }
    val gap = if (size == CardSize.SHORT) 6.dp else 10.dp
    Surface(shape = shapes.large) {
        Column(Modifier.padding(14.dp, gap + 2.dp), Arrangement.spacedBy(gap), Alignment.CenterHorizontally) {
            if (size == CardSize.POSTER) picture(210.dp)
            Row(Modifier.weight(1f), Arrangement.spacedBy(10.dp)) {
                Column(Modifier.weight(1f).padding(start = 4.dp)) {
                    OneLine(game.title, typography.headlineMedium, Modifier.semantics(true) { heading() })
                    OneLine(game.subtitle, typography.titleSmall, color = colorScheme.primary)
                    if (size != CardSize.SHORT) Aside(game.blurb)
                }
                when (size) {
                    CardSize.SHORT -> picture(56.dp)
                    CardSize.FULL -> picture(104.dp)
                    CardSize.POSTER, CardSize.STACKED -> Unit
                }
            }
            if (size == CardSize.STACKED) {
                WaysIn(game, size, send, Modifier.fillMaxWidth(), Modifier.fillMaxWidth())
            } else {
                Row(Modifier.height(54.dp * LocalDensity.current.fontScale), Arrangement.spacedBy(8.dp)) {
                    WaysIn(game, size, send, Modifier.weight(1.5f).fillMaxHeight(), Modifier.weight(1f).fillMaxHeight())
                }
            }
        }
    }
}

@Composable
private fun WaysIn(game: GameCard, size: CardSize, send: Send, wide: Modifier, narrow: Modifier) {
    game.lead?.let { (command, detail) ->
        CommandButton(command, send, wide) {
            if (size == CardSize.FULL || size == CardSize.POSTER) {
                Icon(command.glyph.picture, null, Modifier.padding(end = 8.dp).size(20.dp))
            }
            Column {
                OneLine(command.label, typography.titleSmall)
                OneLine(detail, typography.bodySmall)
            }
        }
    }
    game.setup?.let { setup ->
        CommandButton(setup, send, narrow) { WholeWords(setup.label, typography.labelLarge) }
    }
}
