package app.millstone.ui.screens

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import app.millstone.ui.Send
import app.millstone.ui.board.BoardPicture
import app.millstone.ui.parts.Chrome
import app.millstone.ui.parts.CommandRows
import app.millstone.ui.parts.Page
import app.millstone.ui.parts.TopBar
import app.millstone.ui.parts.isLandscape
import app.millstone.view.Field
import app.millstone.view.FormScreen

/** A set-up, the settings, a record to paste or a room to join. */
@Composable
internal fun FormPage(form: FormScreen, chrome: Chrome, send: Send) = BoxWithConstraints {
    val board = form.board
    val height = maxHeight
    if (board != null && isLandscape && maxWidth > 640.dp) {
        Row {
            Column(Modifier.weight(0.75f)) {
                TopBar(form.title, chrome, send)
                Box(Modifier.fillMaxSize().padding(24.dp, 8.dp, 16.dp, 24.dp), Alignment.Center) { BoardPicture(board) }
            }
            Fields(form, send, Modifier.weight(1f).padding(vertical = ((height - 560.dp) / 3).coerceAtLeast(0.dp)))
        }
    } else {
        Column {
            TopBar(form.title, chrome, send)
            Fields(form, send, Modifier) {
                val picture = Modifier.height(height * if (height > 900.dp) 0.3f else 0.2f)
                board?.let { BoardPicture(it, picture.align(Alignment.CenterHorizontally)) }
            }
        }
    }
}

/** The fields scroll beneath [head], and the buttons stay in sight. */
@Composable
private fun Fields(form: FormScreen, send: Send, modifier: Modifier, head: @Composable ColumnScope.() -> Unit = {}) {
    Column(modifier, horizontalAlignment = Alignment.CenterHorizontally) {
        Page(Modifier.weight(1f), widest = 600.dp) {
            head()
            // A text field keeps the keyboard while rooms come and go above it.
            for (field in form.fields.take(form.fold?.after ?: form.fields.size)) {
                key((field as? Field.Typed)?.entry) { FormField(field, send) }
            }
            form.fold?.let { Folded(it, form.fields.drop(it.after), send) }
        }
        CommandRows(form.commands, send, Modifier.widthIn(max = 600.dp).padding(16.dp, 4.dp, 16.dp, 12.dp))
    }
}
