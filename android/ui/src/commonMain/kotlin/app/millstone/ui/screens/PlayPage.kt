package app.millstone.ui.screens

import androidx.compose.foundation.ScrollState
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.material3.MaterialTheme.colorScheme
import androidx.compose.material3.MaterialTheme.shapes
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import app.millstone.ui.Send
import app.millstone.ui.board.Board
import app.millstone.ui.board.rememberArt
import app.millstone.ui.parts.BoardScaffold
import app.millstone.ui.parts.Chrome
import app.millstone.ui.parts.CommandRow
import app.millstone.ui.parts.CommandRows
import app.millstone.ui.parts.Heading
import app.millstone.ui.parts.Players
import app.millstone.ui.parts.ToolBar
import app.millstone.ui.parts.TopBar
import app.millstone.ui.parts.TurnListView
import app.millstone.ui.parts.largeText
import app.millstone.ui.parts.scrolling
import app.millstone.ui.parts.turnRowHeight
import app.millstone.view.Curtain
import app.millstone.view.PlayScreen
import app.millstone.view.TurnList

/** A match, a study, a lesson or an online room. */
@Composable
internal fun PlayPage(play: PlayScreen, chrome: Chrome, send: Send) {
    val bar = @Composable { TopBar(play.title, chrome, send, play.subtitle, play.menu) }
    val invite = play.curtain?.takeIf { it.code != null }
    if (invite == null) {
        Table(play, bar, send)
    } else {
        Column {
            bar()
            InviteCard(play, invite, send)
        }
    }
}

@Composable
private fun Table(play: PlayScreen, bar: @Composable () -> Unit, send: Send) {
    val art = rememberArt(play.board)
    BoardScaffold(
        aspect = art.aspect,
        players = Players(play.far, play.near, play.board.style),
        bar = bar,
        board = {
            Box {
                Board(play.board, art, send, if (play.curtain == null) Modifier else Modifier.clearAndSetSemantics {})
                play.curtain?.let { CurtainCard(it, send, Modifier.matchParentSize()) }
            }
        },
        foot = { ToolBar(play.tools, send) },
        panel = { roomy -> StatusPanel(play, roomy, send) },
    )
}

@Composable
private fun StatusPanel(play: PlayScreen, roomy: Boolean, send: Send) {
    val gap = Arrangement.spacedBy(if (roomy) 8.dp else 4.dp)
    Column(Modifier.padding(bottom = 4.dp), gap) {
        // New words start at the top, where the most urgent are.
        val scroll = remember(play.status, play.ending, play.coaching) { ScrollState(0) }
        AboveTurns(play.list, send, Modifier.weight(1f).fillMaxWidth().scrolling(scroll)) {
            Column(verticalArrangement = gap) {
                play.ending?.let { EndingCard(it, play.badges, roomy, send) } ?: StatusLines(play, roomy)
            }
        }
        // A small board has room for only the first of its curtain's buttons.
        val prompts = play.prompts + play.curtain?.commands.orEmpty().drop(1)
        if (roomy) CommandRows(prompts, send) else CommandRow(prompts, send)
    }
}

/** Gives [list] the whole rows that [words] leave at the foot of its least height, or else a place just beyond that. */
@Composable
private fun AboveTurns(list: TurnList?, send: Send, modifier: Modifier, words: @Composable () -> Unit) {
    val rowHeight = turnRowHeight
    val turns = @Composable { if (list != null && list.runs.isNotEmpty()) TurnListView(list, send) }
    Layout(listOf(words, turns), modifier) { (above, below), room ->
        val head = above.single().measure(room.copy(minHeight = 0))
        val row = rowHeight.roundToPx()
        val rows = (room.minHeight - head.height) / row
        val tail = below.singleOrNull()?.measure(room.copy(minHeight = 0, maxHeight = row * if (rows > 0) rows else 2))
        val tailHeight = tail?.height ?: 0
        val height = if (rows > 0) room.minHeight else maxOf(room.minHeight, head.height) + tailHeight
        layout(room.maxWidth, height) {
            head.place(0, 0)
            tail?.place(0, height - tailHeight)
        }
    }
}

@Composable
private fun CurtainCard(curtain: Curtain, send: Send, modifier: Modifier) = Box(modifier, Alignment.Center) {
    val ground = colorScheme.surfaceContainerHigh
    Surface(Modifier.padding(12.dp).widthIn(max = 320.dp), shapes.large, ground, shadowElevation = 8.dp) {
        Column(Modifier.padding(16.dp), Arrangement.spacedBy(12.dp)) {
            Column(
                Modifier.weight(1f, fill = false).fillMaxWidth().scrolling(ground = ground),
                Arrangement.spacedBy(4.dp),
                Alignment.CenterHorizontally,
            ) {
                val centred = TextStyle(textAlign = TextAlign.Center)
                Heading(curtain.title, typography.titleLarge + centred)
                Text(curtain.detail, color = colorScheme.onSurfaceVariant, style = typography.bodyMedium + centred)
            }
            val first = curtain.commands.take(1)
            if (largeText) CommandRow(first, send) else CommandRows(first, send)
        }
    }
}
