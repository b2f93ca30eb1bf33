package app.millstone.ui.screens

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import app.millstone.ui.Send
import app.millstone.ui.board.BoardPicture
import app.millstone.ui.parts.Chrome
import app.millstone.ui.parts.CommandRows
import app.millstone.ui.parts.Page
import app.millstone.ui.parts.TopBar
import app.millstone.view.FormScreen

/** A set-up, the settings, a record to paste or a room to join. Where there is room, the board is beside the fields. */
@Composable
internal fun FormPage(form: FormScreen, chrome: Chrome, send: Send) = BoxWithConstraints {
    val beside = form.board?.takeIf { maxWidth > maxHeight * 1.15f && maxWidth > 640.dp }
    val pictureHeight = maxHeight * if (maxHeight > 900.dp) 0.3f else 0.2f
    Row {
        if (beside != null) {
            Column(Modifier.weight(0.75f)) {
                TopBar(form.title, chrome, send)
                Box(Modifier.fillMaxSize().padding(24.dp, 8.dp, 16.dp, 24.dp), Alignment.Center) {
                    BoardPicture(beside)
                }
            }
        }
        Column(Modifier.weight(1f).fillMaxHeight(), Arrangement.Center, Alignment.CenterHorizontally) {
            if (beside == null) TopBar(form.title, chrome, send)
            Page(Modifier.weight(1f, fill = beside == null), widest = 600.dp) {
                form.board?.takeIf { beside == null }?.let {
                    BoardPicture(it, Modifier.align(Alignment.CenterHorizontally).height(pictureHeight))
                }
                for (field in form.fields) FormField(field, send)
            }
            CommandRows(form.commands, send, Modifier.widthIn(max = 600.dp).padding(16.dp, 4.dp, 16.dp, 12.dp))
        }
    }
}
