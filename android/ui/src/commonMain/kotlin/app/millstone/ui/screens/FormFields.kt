package app.millstone.ui.screens

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.relocation.BringIntoViewRequester
import androidx.compose.foundation.relocation.bringIntoViewRequester
import androidx.compose.foundation.selection.toggleable
import androidx.compose.foundation.text.KeyboardActions
import androidx.compose.foundation.text.KeyboardOptions
import androidx.compose.material3.MaterialTheme.shapes
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.material3.OutlinedTextField
import androidx.compose.material3.Switch
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.runtime.withFrameNanos
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.TextRange
import androidx.compose.ui.text.input.ImeAction
import androidx.compose.ui.text.input.KeyboardCapitalization
import androidx.compose.ui.text.input.KeyboardType
import androidx.compose.ui.text.input.TextFieldValue
import androidx.compose.ui.unit.dp
import app.millstone.ui.Send
import app.millstone.ui.parts.Aside
import app.millstone.ui.parts.CommandRows
import app.millstone.ui.parts.Grid
import app.millstone.ui.parts.Heading
import app.millstone.ui.parts.TileButton
import app.millstone.ui.parts.Trouble
import app.millstone.ui.parts.focusRing
import app.millstone.ui.parts.plaque
import app.millstone.view.Action
import app.millstone.view.Entry
import app.millstone.view.Field

/** One line of a form. */
@Composable
internal fun FormField(field: Field, send: Send) = when (field) {
    is Field.Heading -> Heading(field.text, typography.titleLarge, Modifier.padding(start = 4.dp, top = 12.dp))
    is Field.Paragraph -> Aside(field.text, Modifier.padding(horizontal = 4.dp))
    is Field.OneOf -> Picks(field, send)
    is Field.Switch -> SwitchLine(field, send)
    is Field.Minutes -> AmountSlider(field.amount, send)
    is Field.Seconds -> AmountSlider(field.amount, send)
    is Field.Count -> Count(field, send)
    is Field.Typed -> TypedText(field, send)
    is Field.Buttons -> CommandRows(field.commands, send)
    is Field.Tiles -> Grid(field.tiles, narrowest = 300.dp, most = 2) { TileButton(it, send) }
    is Field.Chart -> RatingChart(field)
    is Field.Bars -> ResultBars(field.bars)
}

@Composable
private fun SwitchLine(field: Field.Switch, send: Send) = Row(
    Modifier
        .focusRing(shapes.medium)
        .clip(shapes.medium)
        .toggleable(field.on, role = Role.Switch) { send(field.action) }
        .plaque()
        .padding(16.dp, 12.dp),
    Arrangement.spacedBy(12.dp),
    Alignment.CenterVertically,
) {
    Column(Modifier.weight(1f)) {
        Text(field.label, style = typography.titleSmall)
        field.note?.let { Aside(it) }
    }
    Switch(field.on, onCheckedChange = null)
}

@Composable
private fun TypedText(field: Field.Typed, send: Send) {
    val verbatim = KeyboardOptions(autoCorrectEnabled = false, imeAction = ImeAction.Go)
    val keyboard = when (field.entry) {
        Entry.RECORD -> KeyboardOptions(autoCorrectEnabled = false)
        Entry.ROOM_CODE -> verbatim.copy(KeyboardCapitalization.Characters, keyboardType = KeyboardType.Ascii)
        Entry.SERVER -> verbatim.copy(keyboardType = KeyboardType.Uri)
        Entry.NAME -> verbatim.copy(KeyboardCapitalization.Words, imeAction = ImeAction.Done)
        Entry.COMMENT -> KeyboardOptions(KeyboardCapitalization.Sentences)
    }
    // A comment has a page to itself, and is there to be written or added to.
    val focus = remember { FocusRequester() }
    if (field.entry == Entry.COMMENT) LaunchedEffect(Unit) { focus.requestFocus() }
    var editing by remember { mutableStateOf(TextFieldValue(field.text, TextRange(field.text.length))) }
    OutlinedTextField(
        // The core answers an edit before this returns, so its text is never behind the keyboard's.
        value = editing.copy(text = field.text),
        onValueChange = {
            val onlyTheCaretMoved = it.text == field.text && it.text == editing.text
            editing = it
            if (!onlyTheCaretMoved) send(Action.Edit(field.entry, it.text))
        },
        modifier = Modifier.fillMaxWidth().focusRequester(focus),
        label = { Text(field.label) },
        placeholder = { Text(field.placeholder) },
        isError = field.problem != null,
        keyboardOptions = keyboard,
        keyboardActions = KeyboardActions { field.submit?.let(send) ?: defaultKeyboardAction(ImeAction.Done) },
        singleLine = !field.multiline,
        minLines = if (field.multiline) 6 else 1,
        maxLines = if (field.multiline) 10 else 1,
        shape = shapes.medium,
    )
    field.problem?.let { Problem(it) }
}

/** Scrolls into sight, since the button that led to it may be far from its field. */
@Composable
private fun Problem(text: String) {
    val place = remember { BringIntoViewRequester() }
    LaunchedEffect(text) {
        // It has a place only once it has been laid out.
        withFrameNanos {}
        place.bringIntoView()
    }
    Trouble(text, Modifier.bringIntoViewRequester(place).semantics { liveRegion = LiveRegionMode.Polite })
}
