package app.millstone.android

import androidx.compose.ui.graphics.toArgb
import androidx.compose.ui.test.assertIsSelected
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.hasText
import androidx.core.graphics.get
import androidx.core.view.WindowCompat
import app.millstone.android.support.AppTest
import app.millstone.android.support.Fingers
import app.millstone.android.support.Keyboard
import app.millstone.android.support.Player
import app.millstone.android.support.ScreenReader
import app.millstone.android.support.photograph
import app.millstone.android.support.place
import app.millstone.android.support.play
import app.millstone.ui.theme.Lamplight
import app.millstone.view.Action
import app.millstone.view.BoardKind
import app.millstone.view.BoardLook
import app.millstone.view.BoardStyle
import app.millstone.view.Choice
import app.millstone.view.ColourScheme
import app.millstone.view.GameKind
import app.millstone.view.Place
import app.millstone.view.Preference
import app.millstone.view.Side
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Before
import org.junit.Test

/** The places, the fold and the settings, by each way of working the app. */
class PlacesTest : AppTest() {
    @Before fun open() = launch()

    @Test fun byTaps() = tour(Fingers(this))

    @Test fun byKeysAlone() = tour(Keyboard(this))

    @Test fun byAScreenReaderAlone() = tour(ScreenReader(this))

    @Test
    fun backLeadsToPlayAndOnlyThenOut() {
        Fingers(this).press(Action.ShowPlace(Place.LEARN))
        pressBack()
        assertEquals(true to false, frame.place.hasGames to frame.back.enabled)
    }

    @Test
    fun aDarkThemeOverrulesTheSystemsAndLightensItsBars() {
        send(Action.OpenPreferences, Action.SetColourScheme(ColourScheme.DARK))
        assertEquals(Lamplight.background.toArgb(), photograph()[1, 1])
        assertFalse(
            WindowCompat.getInsetsController(activity.window, activity.window.decorView).isAppearanceLightStatusBars,
        )
    }

    private fun tour(player: Player) = with(player) {
        for (place in Place.entries.reversed()) {
            press(Action.ShowPlace(place))
            compose.onNode(hasText(frame.place.tab.label) and hasClickAction()).assertIsSelected()
        }
        press(Action.OpenPreferences, Action.SetLook(BoardLook.SAND), Action.SetLanguage("ha"))
        press(Action.Prefer(Preference.CONFIRM_TURNS, on = true), Action.Back)
        startMatch(GameKind.MORRIS, Choice.Board(BoardKind.DIAGONAL28))
        play("d6")
        press(Action.ConfirmTurn)
        assertEquals(Triple(BoardStyle.SAND_LINES, 28, 2), Triple(board.style, board.points.size, board.stones.size))
        press(Action.Resign, Action.Confirm, Action.Rematch)
        assertEquals(Side.BLACK to "ha", frame.play.near.side to frame.language)
    }
}
