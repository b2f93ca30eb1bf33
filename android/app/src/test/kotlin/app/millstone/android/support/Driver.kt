package app.millstone.android.support

import app.millstone.core.Core
import app.millstone.core.Waker
import app.millstone.view.Action
import app.millstone.view.Launch
import app.millstone.view.Moment
import java.io.File
import java.util.concurrent.Semaphore
import java.util.concurrent.TimeUnit

/** Works the core through its bindings, with no screen, and with time passing only when told to. */
class Driver(folder: File, private val language: String = "en", seed: Long = 1) : AutoCloseable {
    private val wakes = Semaphore(0)
    private val core = Core(
        Launch(folder.path, listOf(language), seed, paceMillis = 0),
        object : Waker {
            override fun wake() = wakes.release()
        },
    )
    var now = Moment(uptimeMillis = 0, unixSeconds = 1_780_000_000, utcOffsetSeconds = 0)
    var frame = core.dispatch(Action.Poll, now)
        private set

    /** Sends each of [actions], and waits for all that follows from it. */
    fun send(vararg actions: Action) = actions.forEach { action ->
        frame = core.dispatch(action, now)
        await { !frame.busy }
    }

    /** Polls at each wake until [condition] holds. */
    fun await(condition: () -> Boolean) {
        while (!condition()) {
            check(wakes.tryAcquire(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)) { "no wake came" }
            frame = core.dispatch(Action.Poll, now)
        }
    }

    /** The present frame as it reads in [another] language. */
    fun frameIn(another: String) = core.dispatch(Action.SetLanguages(listOf(another)), now)
        .also { frame = core.dispatch(Action.SetLanguages(listOf(language)), now) }

    fun play(turns: String) = pointsOf(turns).forEach { send(Action.Tap(checkNotNull(frame.board).indexOf(it))) }

    fun letPass(millis: Long) {
        now = now.copy(uptimeMillis = now.uptimeMillis + millis)
        send(Action.Poll)
    }

    override fun close() = core.close()
}
