package app.millstone.android.support

import android.view.KeyEvent
import android.view.inspector.WindowInspector
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.SemanticsNodeInteraction
import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.hasAnyAncestor
import androidx.compose.ui.test.hasAnySibling
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.hasContentDescription
import androidx.compose.ui.test.hasScrollAction
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.isDialog
import androidx.compose.ui.test.isFocused
import androidx.compose.ui.test.onNodeWithTag
import androidx.compose.ui.test.performClick
import androidx.compose.ui.test.performScrollTo
import androidx.compose.ui.test.performSemanticsAction
import androidx.test.platform.app.InstrumentationRegistry
import app.millstone.view.Action
import app.millstone.view.Choice
import app.millstone.view.GameKind
import app.millstone.view.PointView
import app.millstone.view.Screen
import kotlin.math.abs
import kotlin.random.Random

/** One way of working the app. */
abstract class Player(protected val app: AppTest) {
    protected abstract fun use(control: SemanticsMatcher)

    protected abstract fun choose(point: String)

    /** Uses the control that sends each of [actions], opening the place, the fold or the menu where it is. */
    fun press(vararg actions: Action): Unit = actions.forEach { action ->
        if (app.frame.dialog == null) seek(action)
        val frame = app.frame
        val inSight = frame.labels[action]
        if (inSight == null) use(named(frame.menuLabel))
        val control = named(inSight ?: frame.menu.labels.getValue(action))
        use(if (frame.dialog == null) control.onTheCardOf(action) else control and hasAnyAncestor(isDialog()))
        app.settle()
    }

    /** Uses the first of the controls that have this label, as the editor has two for each side. */
    fun pressFirst(label: String) {
        val first = app.compose.onAllNodes(named(label)).fetchSemanticsNodes().first().id
        use(SemanticsMatcher("the first $label") { it.id == first })
        app.settle()
    }

    fun play(turns: String) = choose(pointsOf(turns))

    /** Asks for a hint, and plays it point by point. */
    fun followHint() {
        press(Action.Hint)
        choose(app.board.hint)
    }

    fun startMatch(game: GameKind, vararg choices: Choice) {
        press(Action.OpenSetup(game))
        choices.forEach { press(Action.Choose(it)) }
        press(Action.Start)
    }

    fun openFirstStudy() {
        press(Action.OpenStudies)
        press(app.frame.studies.packs.first().studies.first().action)
    }

    private fun seek(action: Action) {
        (app.frame.top as? Screen.Home)?.home?.run {
            places.findLast { action in labelsOf(it) }?.takeUnless { it.shown }?.let { press(it.tab.action) }
        }
        (app.frame.top as? Screen.Form)?.form?.run {
            val isFolded = fields.drop(fold?.after ?: fields.size).any { action in it.labels }
            val closedFold = SemanticsMatcher.keyIsDefined(SemanticsActions.Expand)
            if (isFolded && app.compose.onAllNodes(closedFold).fetchSemanticsNodes().any()) use(closedFold)
        }
        app.settle()
    }

    /** Both cards may have a button called Set up. */
    private fun SemanticsMatcher.onTheCardOf(action: Action): SemanticsMatcher {
        val card = (app.frame.top as? Screen.Home)?.home?.games?.find { it.setup?.action == action } ?: return this
        return this and hasAnySibling(hasText(card.title))
    }

    private fun choose(points: List<String>) = points.forEach {
        choose(it)
        app.settle()
    }

    private fun named(label: String) = (hasText(label) or hasContentDescription(label)) and hasClickAction()
}

/** Scrolls to things and taps them. */
class Fingers(app: AppTest) : Player(app) {
    override fun use(control: SemanticsMatcher) {
        val node = app.compose.onNode(control)
        if (hasAnyAncestor(hasScrollAction()).matches(node.fetchSemanticsNode())) node.performScrollTo()
        node.assertIsDisplayed().performClick()
    }

    override fun choose(point: String) {
        app.compose.onNodeWithTag(point).performClick()
    }
}

/** Knows only labels and their actions, as TalkBack does. */
class ScreenReader(app: AppTest) : Player(app) {
    override fun use(control: SemanticsMatcher) = app.compose.onNode(control).activate()

    override fun choose(point: String) = use(hasContentDescription(app.board.points.single { it.name == point }.label))

    private fun SemanticsNodeInteraction.activate() {
        performSemanticsAction(SemanticsActions.OnClick)
    }
}

/** Tabs to controls, and walks the cursor to points. */
class Keyboard(app: AppTest) : Player(app) {
    private val random = Random(1)

    init {
        InstrumentationRegistry.getInstrumentation().setInTouchMode(false)
        // Under Robolectric only a new window hears of that.
        app.relaunch()
    }

    fun type(code: Int, modifiers: Int = 0) {
        val window = WindowInspector.getGlobalWindowViews().last()
        for (action in listOf(KeyEvent.ACTION_DOWN, KeyEvent.ACTION_UP)) {
            val used = window.dispatchKeyEvent(KeyEvent(0, 0, action, code, 0, modifiers))
            // What Android's input pipeline does with a Tab that the window did not use.
            if (!used && action == KeyEvent.ACTION_DOWN && code == KeyEvent.KEYCODE_TAB) {
                window.clearFocus()
                window.restoreDefaultFocus()
            }
        }
        app.settle()
    }

    override fun use(control: SemanticsMatcher) {
        repeatUntil({ app.compose.onAllNodes(control and isFocused()).fetchSemanticsNodes().any() }) {
            type(KeyEvent.KEYCODE_TAB)
        }
        app.compose.onNode(control).assertIsDisplayed()
        type(KeyEvent.KEYCODE_ENTER)
    }

    override fun choose(point: String) {
        val goal = app.board.indexOf(point)
        repeatUntil({ app.board.cursor == goal }) { type(arrowTowards(app.board.points[goal])) }
        type(KeyEvent.KEYCODE_SPACE)
    }

    /** Now and then a step aside, since the lines of Morris do not always lead straight there. */
    private fun arrowTowards(goal: PointView): Int {
        val from = app.board.points[app.board.cursor ?: return KeyEvent.KEYCODE_DPAD_UP]
        val (across, down) = goal.x - from.x to goal.y - from.y
        val horizontal = if (across > 0) KeyEvent.KEYCODE_DPAD_RIGHT else KeyEvent.KEYCODE_DPAD_LEFT
        val vertical = if (down > 0) KeyEvent.KEYCODE_DPAD_DOWN else KeyEvent.KEYCODE_DPAD_UP
        val stepAside = app.board.lines.any() && random.nextInt(4) == 0
        return if ((abs(across) > abs(down)) != stepAside) horizontal else vertical
    }

    private fun repeatUntil(arrived: () -> Boolean, step: () -> Unit) {
        repeat(100) { if (arrived()) return else step() }
        error("the keyboard never got there")
    }
}
