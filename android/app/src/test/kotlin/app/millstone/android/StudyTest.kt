package app.millstone.android

import androidx.compose.ui.test.assertIsEnabled
import androidx.compose.ui.test.assertIsNotEnabled
import androidx.compose.ui.test.onAllNodesWithContentDescription
import app.millstone.android.support.AppTest
import app.millstone.android.support.Fingers
import app.millstone.android.support.Keyboard
import app.millstone.android.support.Player
import app.millstone.android.support.ScreenReader
import app.millstone.android.support.play
import app.millstone.android.support.studies
import app.millstone.view.Action
import app.millstone.view.Mood
import org.junit.Assert.assertEquals
import org.junit.Before
import org.junit.Test

class StudyTest : AppTest() {
    @Before fun open() = launch()

    @Test
    fun aStudySolvedByTapsUnlocksTheNextForGood() {
        val fingers = Fingers(this)
        solveTheFirst(fingers)
        relaunch()
        fingers.press(Action.OpenStudies)
        val (first, second, third) = frame.studies.packs.first().studies
        assertEquals(1, first.stars)
        compose.onAllNodesWithContentDescription(second.label)[0].assertIsEnabled()
        compose.onAllNodesWithContentDescription(third.label)[0].assertIsNotEnabled()
    }

    @Test fun aStudyIsSolvedThroughTheSemanticsTreeAlone() = solveTheFirst(ScreenReader(this))

    @Test fun aStudyIsSolvedByKeysAlone() = solveTheFirst(Keyboard(this))

    private fun solveTheFirst(player: Player) {
        player.openFirstStudy()
        player.followHint()
        assertEquals(Mood.WON, frame.play.ending?.mood)
    }
}
