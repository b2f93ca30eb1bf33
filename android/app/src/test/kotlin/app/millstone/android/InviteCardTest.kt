package app.millstone.android

import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.test.assertWidthIsAtLeast
import androidx.compose.ui.test.junit4.createEmptyComposeRule
import androidx.compose.ui.test.onNodeWithContentDescription
import androidx.compose.ui.test.onNodeWithText
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.toSize
import app.millstone.android.support.Displays
import app.millstone.android.support.play
import app.millstone.android.support.scenes
import app.millstone.android.support.show
import org.junit.Assert.assertEquals
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.GraphicsMode

/** A room that awaits its guest, on every display. */
@RunWith(RobolectricTestRunner::class)
@GraphicsMode(GraphicsMode.Mode.NATIVE)
class InviteCardTest {
    @get:Rule val compose = createEmptyComposeRule()

    @Test
    fun theTitleBothCodesAndEveryButtonAreInSightWithoutScrolling() {
        for (display in Displays) {
            val frame = scenes(display.language).getValue("online-waiting")
            val curtain = checkNotNull(frame.play.curtain)
            display.show(compose, mapOf("online-waiting" to frame)) {
                val qr = compose.onNodeWithContentDescription(checkNotNull(curtain.qr).label)
                qr.assertWidthIsAtLeast(160.dp)
                val texts = listOf(curtain.title, checkNotNull(curtain.code)) + curtain.commands.map { it.label }
                val nodes = (texts.map { compose.onNodeWithText(it) } + qr).map { it.fetchSemanticsNode() }
                assertEquals(display.name, emptyList<String>(), nodes.filter { it.isCut }.map { "${it.config}" })
            }
        }
    }

    private val SemanticsNode.isCut get() = boundsInRoot.size != size.toSize()
}
