package app.millstone.android

import android.view.KeyEvent
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.onNodeWithTag
import androidx.compose.ui.test.onNodeWithText
import androidx.compose.ui.test.performMouseInput
import androidx.compose.ui.test.performTouchInput
import app.millstone.android.support.AppTest
import app.millstone.android.support.DARA_OPENING
import app.millstone.android.support.Fingers
import app.millstone.android.support.Keyboard
import app.millstone.android.support.hint
import app.millstone.android.support.indexOf
import app.millstone.android.support.labels
import app.millstone.android.support.marked
import app.millstone.android.support.play
import app.millstone.view.Action
import app.millstone.view.Choice
import app.millstone.view.GameKind
import app.millstone.view.Mood
import app.millstone.view.Opponent
import app.millstone.view.PointMark
import app.millstone.view.StoneMark
import app.millstone.view.StoneView
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNull
import org.junit.Before
import org.junit.Test

class DaraTest : AppTest() {
    private val fingers = Fingers(this)

    @Before fun open() = launch()

    @Test
    fun aWholeMatchIsWonByTaps() {
        fingers.startMatch(GameKind.DARA, Choice.Level(1))
        playToTheEnd(pass = { fingers.press(Action.Pass) }, turn = fingers::followHint)
    }

    @Test
    fun aWholeMatchIsWonByKeysAlone() {
        val keyboard = Keyboard(this)
        keyboard.startMatch(GameKind.DARA, Choice.Level(1))
        playToTheEnd(pass = { keyboard.type(KeyEvent.KEYCODE_S) }) {
            keyboard.type(KeyEvent.KEYCODE_H)
            val placing = frame.play.near.inHand > 0
            if (placing) keyboard.type(KeyEvent.KEYCODE_P) else keyboard.play(board.hint.joinToString(" "))
        }
        keyboard.type(KeyEvent.KEYCODE_Z, KeyEvent.META_CTRL_ON)
        assertNull(frame.play.ending)
    }

    @Test
    fun aTouchPreviewsAndSlidingOffTheBoardCancels() {
        fingers.startMatch(GameKind.DARA, Choice.Against(Opponent.FRIEND))
        val c3 = compose.onNodeWithTag("c3")
        c3.performTouchInput { down(center) }
        assertEquals(PointMark.LANDING, board.points[board.indexOf("c3")].mark)
        c3.performTouchInput { moveBy(Offset(0f, 5f * height)) }.performTouchInput { up() }
        assertEquals(emptyList<StoneView>(), board.stones)

        c3.performTouchInput { down(center) }.performTouchInput { cancel() }
        assertEquals(emptyList<StoneView>(), board.stones)
    }

    @Test
    fun aStoneIsPreviewedByHoverAndMovedByDragging() {
        fingers.startMatch(GameKind.DARA, Choice.Against(Opponent.FRIEND))
        fingers.play(DARA_OPENING)
        compose.onNodeWithTag("a2").performMouseInput { enter(center) }
        assertEquals(PointMark.PREVIEW, board.points[board.indexOf("b2")].mark)

        compose.onNodeWithTag("a2").performTouchInput {
            down(center)
            moveBy(Offset(width.toFloat(), 0f))
            up()
        }
        assertEquals(setOf("b2"), board.marked(StoneMark.SELECTED))
        assertEquals(12, board.marked(StoneMark.TARGET).size)
    }

    private fun playToTheEnd(pass: () -> Unit, turn: () -> Unit) {
        for (count in 1..150) {
            if (frame.play.ending != null) break
            if (Action.Pass in frame.labels) pass() else turn()
        }
        val ending = checkNotNull(frame.play.ending)
        assertEquals(Mood.WON to 2, ending.mood to frame.play.far.onBoard)
        compose.onNodeWithText(ending.title).assertIsDisplayed()
    }
}
