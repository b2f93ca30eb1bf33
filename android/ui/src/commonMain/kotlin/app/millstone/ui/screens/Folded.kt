package app.millstone.ui.screens

import androidx.compose.animation.core.animateFloatAsState
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.relocation.BringIntoViewRequester
import androidx.compose.foundation.relocation.bringIntoViewRequester
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme.shapes
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.runtime.withFrameNanos
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.rotate
import androidx.compose.ui.semantics.collapse
import androidx.compose.ui.semantics.expand
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.millstone.ui.Send
import app.millstone.ui.parts.Aside
import app.millstone.ui.parts.plaque
import app.millstone.ui.parts.pressable
import app.millstone.ui.theme.picture
import app.millstone.view.Field
import app.millstone.view.Fold
import app.millstone.view.Glyph

/** The rare [fields] of a form, behind a line that says what is chosen in them. */
@Composable
internal fun Folded(fold: Fold, fields: List<Field>, send: Send) {
    var open by rememberSaveable { mutableStateOf(false) }
    val place = remember { BringIntoViewRequester() }
    val turn by animateFloatAsState(if (open) -90f else 90f)
    LaunchedEffect(open) {
        // The fields have a place only once they have been laid out.
        withFrameNanos {}
        if (open) place.bringIntoView()
    }
    Column(Modifier.bringIntoViewRequester(place), Arrangement.spacedBy(12.dp)) {
        val flip = {
            open = !open
            true
        }
        Row(
            Modifier
                .pressable(shapes.medium) { flip() }
                .semantics { if (open) collapse(action = flip) else expand(action = flip) }
                .plaque()
                .padding(16.dp, 10.dp),
            verticalAlignment = Alignment.CenterVertically,
        ) {
            Column(Modifier.weight(1f)) {
                Text(fold.label, style = typography.titleSmall)
                Aside(fold.summary)
            }
            Icon(Glyph.NEXT.picture, null, Modifier.rotate(turn))
        }
        if (open) for (field in fields) FormField(field, send)
    }
}
