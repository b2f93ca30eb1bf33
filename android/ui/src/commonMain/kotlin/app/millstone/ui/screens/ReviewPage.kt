package app.millstone.ui.screens

import androidx.compose.foundation.ScrollState
import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.gestures.detectTapGestures
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.MaterialTheme.colorScheme
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.millstone.ui.Send
import app.millstone.ui.board.Board
import app.millstone.ui.board.FittedPicture
import app.millstone.ui.board.rememberArt
import app.millstone.ui.parts.BoardScaffold
import app.millstone.ui.parts.Chrome
import app.millstone.ui.parts.CommandRow
import app.millstone.ui.parts.GlyphButton
import app.millstone.ui.parts.OneLine
import app.millstone.ui.parts.ProgressLine
import app.millstone.ui.parts.ToolBar
import app.millstone.ui.parts.TopBar
import app.millstone.ui.parts.Trouble
import app.millstone.ui.parts.TurnListView
import app.millstone.ui.parts.colors
import app.millstone.ui.parts.edged
import app.millstone.ui.parts.largeText
import app.millstone.ui.parts.lineSpace
import app.millstone.ui.parts.scrolling
import app.millstone.ui.parts.turnRowHeight
import app.millstone.ui.theme.Plate
import app.millstone.view.Motif
import app.millstone.view.ReviewScreen

/** A review, or the analysis board. */
@Composable
internal fun ReviewPage(review: ReviewScreen, chrome: Chrome, send: Send) {
    val art = rememberArt(review.board)
    BoardScaffold(
        aspect = art.aspect,
        players = null,
        bar = { TopBar(review.title, chrome, send, review.subtitle, review.menu) },
        board = { Board(review.board, art, send) },
        foot = {
            Row(Modifier.padding(horizontal = 4.dp), verticalAlignment = Alignment.CenterVertically) {
                for (step in review.steps) GlyphButton(step, send, Modifier.weight(1f))
                ToolBar(listOf(review.play), send, Modifier.weight(2.2f))
            }
        },
        panel = {
            Column {
                if (!largeText) Standing(review, review.prompts, send)
                Findings(review, send, Modifier.weight(1f))
                if (largeText) CommandRow(review.prompts, send)
            }
        },
    )
}

/** Only the words stretch and scroll, so stepping moves nothing else. With too little room for that, all of it scrolls. */
@Composable
private fun Findings(review: ReviewScreen, send: Send, modifier: Modifier) = BoxWithConstraints(modifier) {
    val graphHeight = if (review.turns.isEmpty()) 0.dp else (maxHeight / 7).coerceIn(34.dp, 80.dp)
    // A summary has no lines, and takes their room, so that the list keeps its height.
    val spare = maxHeight - graphHeight - engineLineHeight * maxOf(1, review.lineRoom)
    // A review has the coach's sentences to make room for, and the analysis board little but a caption.
    val line = typography.bodyMedium.lineSpace
    val wanted = if (review.turns.isEmpty()) line * 1.2f else maxOf(line * 4.2f, spare * 0.4f)
    val rows = maxOf((spare - wanted) / turnRowHeight, minOf(2f, (spare - wanted * 0.75f) / turnRowHeight)).toInt()
    val fits = rows > 0 && !largeText
    // New words start at the top.
    val scroll = remember(review.caption.takeIf { fits }, review.warning) { ScrollState(0) }
    Column(if (fits) Modifier else Modifier.scrolling(scroll)) {
        Words(review, if (fits) Modifier.weight(1f).scrolling(scroll) else Modifier)
        if (largeText) Standing(review, emptyList(), send)
        EngineLines(review.lines, review.lineRoom, send)
        if (review.turns.isNotEmpty()) Graph(review, send, Modifier.height(graphHeight).padding(vertical = 3.dp))
        review.list?.let { TurnListView(it, send, Modifier.height(turnRowHeight * if (fits) rows else 3)) }
    }
}

@Composable
private fun Words(review: ReviewScreen, modifier: Modifier) = Column(modifier, Arrangement.spacedBy(2.dp)) {
    val inset = Modifier.padding(horizontal = 4.dp)
    review.warning?.let { Trouble(it) } ?: Text(review.caption, inset, style = typography.titleMedium)
    Summary(review.summary)
    if (review.comments.isNotEmpty()) {
        val (fill, ink) = review.mark.colors
        val box = Modifier.fillMaxWidth().edged(review.mark, Plate).background(fill).padding(10.dp, 1.dp, 6.dp, 1.dp)
        val (place, color) = if (review.mark == null) inset to Color.Unspecified else box to ink
        Text(review.comments.joinToString(" "), place, color, style = typography.bodyMedium)
    }
    if (review.turns.isEmpty()) review.progress?.let { ProgressLine(it) }
}

/** Who stood better, and how far the engine has got. A tap goes to that turn. */
@Composable
private fun Graph(review: ReviewScreen, send: Send, modifier: Modifier) = Box(modifier, Alignment.CenterEnd) {
    val turns by rememberUpdatedState(review.turns)
    val taps = Modifier.pointerInput(send) {
        detectTapGestures { tap -> turns.getOrNull((tap.x / size.width * turns.size).toInt())?.let { send(it.action) } }
    }
    val frame = Modifier.fillMaxSize().border(1.dp, colorScheme.outline, Plate).clip(Plate)
    FittedPicture(frame.semantics { contentDescription = review.graphLabel }.then(taps)) { Motif.Graph(turns, it) }
    review.progress?.let {
        val tag = Modifier.padding(horizontal = 6.dp).background(colorScheme.background, Plate)
        OneLine(it.text, typography.labelSmall, tag.padding(horizontal = 6.dp), colorScheme.onSurfaceVariant)
    }
}
