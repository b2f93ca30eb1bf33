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
import java.lang.management.ManagementFactory
import kotlin.io.path.createTempDirectory
import kotlin.random.Random
import kotlin.time.Duration
import kotlin.time.Duration.Companion.nanoseconds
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
    val starts = List(STARTS) {
        lateinit var started: Core
        cost { started = open(folder) }.also { started.close() }
    }
    report("A start on those saves", starts)
    folder.deleteRecursively()
}

private fun open(folder: File) = Core(Launch(folder.path, listOf("en"), seed = 1), Sleeper).apply { send(Action.Poll) }

/** Two players tap at random, game after game. */
private fun play(core: Core, game: GameKind): List<Cost> {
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
        cost { frame = core.send(action) }
    }.also { check(frame.screens.last() is Screen.Play) { "the games did not start" } }
}

/** On a busy machine the elapsed time includes other programs' turns on the processor, and the CPU time does not. */
private class Cost(val elapsed: Duration, val cpu: Duration)

private val threads = ManagementFactory.getThreadMXBean()

private fun cost(work: () -> Unit): Cost {
    val before = threads.currentThreadCpuTime
    return Cost(measureTime(work), (threads.currentThreadCpuTime - before).nanoseconds)
}

private fun report(what: String, costs: List<Cost>) {
    fun percentile(rank: Int, time: (Cost) -> Duration) = costs.map(time).sorted()[costs.lastIndex * rank / 100].millis
    val elapsed = "median ${percentile(50, Cost::elapsed)}, 99th percentile ${percentile(99, Cost::elapsed)}"
    println("$what: $elapsed (${percentile(99, Cost::cpu)} of CPU), over ${costs.size}")
}

private fun Core.send(action: Action) = dispatch(action, Moment(0, 0, 0))

private val Duration.millis get() = toString(DurationUnit.MILLISECONDS, decimals = 2)

private object Sleeper : Waker {
    override fun wake() = Unit
}
