package app.millstone.android

import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.semantics.getOrNull
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.junit4.createEmptyComposeRule
import androidx.compose.ui.test.onAllNodesWithTag
import androidx.compose.ui.test.onNodeWithText
import androidx.compose.ui.test.performSemanticsAction
import androidx.compose.ui.text.TextLayoutResult
import app.millstone.android.support.Displays
import app.millstone.android.support.board
import app.millstone.android.support.home
import app.millstone.android.support.place
import app.millstone.android.support.play
import app.millstone.android.support.scenes
import app.millstone.android.support.show
import app.millstone.android.support.top
import app.millstone.view.Field
import app.millstone.view.Frame
import app.millstone.view.Screen
import org.junit.Assert.assertEquals
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.GraphicsMode

/** Goes over every scene on the displays with the least room. */
@RunWith(RobolectricTestRunner::class)
@GraphicsMode(GraphicsMode.Mode.NATIVE)
class LayoutTest {
    @get:Rule val compose = createEmptyComposeRule()

    @Test fun onTheSmallestPhone() = inspect("small-light")

    @Test fun inLandscape() = inspect("landscape-dark")

    @Test fun inEnglishAtTwiceTheSize() = inspect("en-large-text")

    @Test fun inGermanAtTwiceTheSize() = inspect("de-large-text")

    @Test fun inFrenchAtTwiceTheSize() = inspect("fr-large-text")

    @Test fun inGujaratiAtTwiceTheSize() = inspect("gu-large-text")

    @Test fun inHausaAtTwiceTheSize() = inspect("ha-large-text")

    @Test fun inHindiAtTwiceTheSize() = inspect("hi-large-text")

    @Test
    fun theSmallestPhoneShowsWhatMattersWithoutScrolling() {
        val wanted = mapOf<String, (Frame) -> List<String>>(
            "home" to { frame ->
                val tiles = (frame.place.fields.single() as Field.Tiles).tiles
                (frame.home.games.mapNotNull { it.lead } + tiles).map { it.command.label }
            },
            "dara-hint" to { listOf(it.play.coaching.joinToString(" ")) },
            "morris-hint" to { listOf(it.play.coaching.joinToString(" ")) },
            "morris-ending" to { checkNotNull(it.play.ending).run { listOf(title, commands.first().label) } },
        )
        val scenes = scenes("en").filterKeys { it in wanted }
        Displays.single { it.name == "small-light" }.show(compose, scenes) { scene ->
            for (text in wanted.getValue(scene)(scenes.getValue(scene))) {
                val node = compose.onNodeWithText(text, useUnmergedTree = true).fetchSemanticsNode()
                assertEquals("$scene: $text", node.size.height.toFloat(), node.boundsInRoot.height, 1f)
            }
        }
    }

    private fun inspect(name: String) {
        val display = Displays.single { it.name == name }
        val scenes = scenes(display.language)
        val faults = mutableListOf<String>()
        val boards = mutableMapOf<Any, MutableSet<Any>>()
        display.show(compose, scenes) { scene ->
            // Other people's names and terms may be wider than a line, and are not ours to shorten.
            val frame = scenes.getValue(scene)
            (frame.top as? Screen.Form)?.form?.fold?.let {
                compose.onNodeWithText(it.label).performSemanticsAction(SemanticsActions.OnClick)
            }
            val clipped = clippedTexts(mayBreakWords = scene == "licence")
            faults += (unlabelledControls() + smallTargets() + clipped).map { "$scene: $it" }
            val board = frame.board?.takeIf { (frame.top as? Screen.Play)?.play?.curtain == null }
            if (board != null) {
                val bounds = compose.onAllNodesWithTag("board").fetchSemanticsNodes().single().boundsInRoot
                boards.getOrPut(frame.top::class to board.style, ::mutableSetOf) += bounds
            }
        }
        assertEquals(emptyList<String>(), faults)
        assertEquals("a board moved: $boards", setOf(1), boards.values.map { it.size }.toSet())
    }

    private fun controls() = compose.onAllNodes(hasClickAction()).fetchSemanticsNodes()

    private fun unlabelledControls() = controls().filter { it.label.isBlank() }.map { "no label on ${it.config}" }

    private fun smallTargets() = controls()
        .filter { minOf(it.size.width, it.size.height) < (it.leastDp - 0.5f) * it.layoutInfo.density.density }
        .map { "${it.label} is only ${it.size}" }

    /** Listed turns and engine lines are compact, since the steps and the board do the same. Other tags are points. */
    private val SemanticsNode.leastDp
        get() = when (config.getOrNull(SemanticsProperties.TestTag)) {
            null -> 48
            "compact" -> 30
            else -> 0
        }

    private fun clippedTexts(mayBreakWords: Boolean) = compose
        .onAllNodes(SemanticsMatcher.keyIsDefined(SemanticsActions.GetTextLayoutResult), useUnmergedTree = true)
        .fetchSemanticsNodes()
        .filter { SemanticsProperties.EditableText !in it.config }
        .flatMap { buildList { it.config[SemanticsActions.GetTextLayoutResult].action?.invoke(this) } }
        .filter { it.didOverflowHeight || (it.breaksAWord && !mayBreakWords) }
        .map { "clipped: ${it.layoutInput.text}" }

    private val TextLayoutResult.breaksAWord
        get() = (1..<lineCount).map(::getLineStart).any { layoutInput.text.substring(it - 1..it).all { it.isInAWord } }

    /** The vowel signs of Gujarati and Hindi are no letters. */
    private val Char.isInAWord get() = isLetter() || category.code.startsWith("M")

    private val SemanticsNode.label
        get() = listOf(SemanticsProperties.ContentDescription, SemanticsProperties.Text)
            .flatMap { config.getOrNull(it).orEmpty() }
            .joinToString(" ")
}
