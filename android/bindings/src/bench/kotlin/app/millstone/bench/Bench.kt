package app.millstone.bench

import app.millstone.core.Core
import app.millstone.core.Waker
import app.millstone.view.Action
import app.millstone.view.Choice
import app.millstone.view.GameKind
import app.millstone.view.Launch
import app.millstone.view.Moment
import app.millstone.view.Opponent
import app.millstone.view.Screen
import java.io.File
import kotlin.io.path.createTempDirectory
import kotlin.random.Random
import kotlin.time.Duration
import kotlin.time.DurationUnit
import kotlin.time.measureTime
import kotlin.time.measureTimedValue

private const val ACTIONS = 20_000
private const val STARTS = 200

/** Prints how long the core takes to start and to answer, with the FFI and Kotlin's decoding included. */
fun main() {
    val folder = createTempDirectory("millstone-bench").toFile()
    val (core, first) = measureTimedValue { open(folder) }
    println("The first start, which loads JNA and the library: ${first.millis}")
    core.use {
        for (game in GameKind.entries) {
            // The first round is for the JIT compiler.
            report("An action in $game", List(2) { play(core, game) }.last())
        }
        core.flush()
    }
    report(
        "A start on those saves",
        List(STARTS) {
            measureTimedValue { open(folder) }.also { it.value.close() }.duration
        },
    )
    folder.deleteRecursively()
}

private fun open(folder: File) = Core(Launch(folder.path, listOf("en"), seed = 1), Sleeper).apply { send(Action.Poll) }

/** Two players tap at random, game after game. */
private fun play(core: Core, game: GameKind): List<Duration> {
    val random = Random(1)
    var frame = core.send(Action.Poll)
    while (frame.back.enabled) frame = core.send(Action.Back)
    core.send(Action.OpenSetup(game))
    core.send(Action.Choose(Choice.Against(Opponent.FRIEND)))
    frame = core.send(Action.Start)
    return List(ACTIONS) {
        val play = (frame.screens.last() as? Screen.Play)?.play
        val action = when {
            frame.dialog != null || play == null -> Action.Confirm
            play.ending != null -> Action.NewMatch
            play.prompts.any { it.action == Action.Pass } -> Action.Pass
            else -> Action.Tap(random.nextInt(play.board.points.size))
        }
        measureTime { frame = core.send(action) }
    }.also { check(frame.screens.last() is Screen.Play) { "the games did not start" } }
}

private fun report(what: String, times: List<Duration>) {
    val sorted = times.sorted()
    fun percentile(rank: Int) = sorted[(sorted.size - 1) * rank / 100].millis
    println("$what: median ${percentile(50)}, 99th percentile ${percentile(99)}, over ${times.size}")
}

private fun Core.send(action: Action) = dispatch(action, Moment(0, 0, 0))

private val Duration.millis get() = toString(DurationUnit.MILLISECONDS, decimals = 2)

private object Sleeper : Waker {
    override fun wake() = Unit
}
