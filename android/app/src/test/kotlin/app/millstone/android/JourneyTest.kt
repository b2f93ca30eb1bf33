package app.millstone.android

import app.millstone.android.support.Driver
import app.millstone.android.support.labels
import app.millstone.android.support.menu
import app.millstone.android.support.play
import app.millstone.android.support.stonesOf
import app.millstone.android.support.studies
import app.millstone.android.support.top
import app.millstone.view.Action
import app.millstone.view.ClockFace
import app.millstone.view.Frame
import app.millstone.view.PlayScreen
import app.millstone.view.Screen
import app.millstone.view.Side
import org.junit.Assert.assertEquals
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import org.junit.runner.RunWith
import org.robolectric.ParameterizedRobolectricTestRunner
import org.robolectric.ParameterizedRobolectricTestRunner.Parameters
import org.robolectric.annotation.GraphicsMode
import java.io.File

private val Journeys = File(System.getProperty("millstone.journeys").orEmpty())

/** Replays tests/journeys/. It needs no Android, but must share the other tests' copy of the bindings. */
@RunWith(ParameterizedRobolectricTestRunner::class)
@GraphicsMode(GraphicsMode.Mode.NATIVE)
class JourneyTest(private val journey: String) {
    @get:Rule val folder = TemporaryFolder()

    @Test
    fun givesTheExpectedViews() {
        var core = Driver(folder.root)
        for ((index, line) in Journeys.resolve(journey).readLines().withIndex()) {
            val (step, rest) = line.firstWordAndRest()
            when (step) {
                "", "#" -> Unit
                "press" -> core.send(core.frame.actionCalled(rest))
                "tap" -> core.play(rest)
                "wait" -> core.letPass(rest.toLong() * 1000)
                "relaunch" -> core = core.close().let { Driver(folder.root) }
                "expect" -> core.frame.play.expect(rest, where = "$journey:${index + 1}")
                else -> error("$journey has an unknown step: $line")
            }
        }
        core.close()
    }

    private fun Frame.actionCalled(label: String): Action {
        val studies = (top as? Screen.Studies)?.studies?.packs.orEmpty().flatMap { it.studies }.filter { !it.locked }
        val all = labels.toList() + menu.labels.toList() + studies.map { it.action to it.number }
        return checkNotNull(all.find { it.second == label }) { "nothing called $label can be pressed" }.first
    }

    private fun PlayScreen.expect(claim: String, where: String) {
        val (what, expected) = claim.firstWordAndRest()
        val actual = when (what) {
            "title" -> title
            "headline" -> status.headline
            "latest" -> status.latest
            "warning" -> status.warning
            "ending" -> ending?.title
            "badges" -> badges.joinToString { it.text }
            "clocks" -> listOfNotNull(near.clock, far.clock).joinToString(" ") { it.written }
            "white" -> board.stonesOf(Side.WHITE).sorted().joinToString(" ")
            "black" -> board.stonesOf(Side.BLACK).sorted().joinToString(" ")
            else -> error("$where expects an unknown thing: $what")
        }
        assertEquals(where, expected, actual.orEmpty())
    }

    private val ClockFace.written get() = if (running) "$reading*" else reading

    private fun String.firstWordAndRest() = substringBefore(' ') to substringAfter(' ', "")

    companion object {
        @JvmStatic
        @Parameters(name = "{0}")
        fun names() = Journeys.list().orEmpty().filter { it.endsWith(".journey") }.ifEmpty { error("no journeys") }
    }
}
