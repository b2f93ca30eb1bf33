package app.millstone.bench

import app.millstone.core.drawBoard
import app.millstone.view.Action
import app.millstone.view.Appearance
import app.millstone.view.Choice
import app.millstone.view.GameKind
import app.millstone.view.Opponent
import app.millstone.view.Preference
import app.millstone.view.Screen
import java.io.File
import kotlin.io.path.createTempDirectory
import kotlin.random.Random
import kotlin.time.measureTimedValue

private const val ACTIONS = 20_000
private const val STARTS = 200

private val studyIds =
    File("../../studies/tests/published.tsv").readLines().drop(1).map { it.substringBefore('\t') }

/** Prints how long the core takes to start and to answer, with the FFI and Kotlin's decoding included. */
fun main() {
    val folder = createTempDirectory("millstone-bench").toFile()
    val (player, first) = measureTimedValue { Player(folder) }
    println("The first start, which loads JNA and the library: ${first.millis}")
    player.close()
    File(folder, "progress.json").writeText(everyStudySolved())
    File(folder, "training.json").writeText(everyStudyTried())
    Player(folder).use {
        for (game in GameKind.entries) it.measure("An action in $game") { tapAtRandom(game) }
        it.measure("An action on five pages") { switchOverFivePages() }
        it.measure("An action among the studies") { switchGamesOfStudies() }
        it.measure("A board's marks") { drawMarks() }
    }
    val starts = List(STARTS) {
        lateinit var started: Player
        cost { started = Player(folder) }.also { started.close() }
    }
    report("A start on those saves", starts)
    folder.deleteRecursively()
}

/** The progress of a player who has done it all, as it is saved. */
private fun everyStudySolved(): String {
    val results = studyIds.joinToString { """"$it": {"stars": 3, "hints": [], "hinted": false, "slipped": false}""" }
    return """{"version": 1, "studies": {$results}}"""
}

/** The same player's training: the fixture's, with an attempt at every study. */
private fun everyStudyTried(): String {
    val tries = studyIds.joinToString("") {
        val game = if (it.startsWith("morris")) "Morris" else "Dara"
        """{"study": "$it", "game": "$game", "rating": 1400, "grade": "solved", "date": "2026-12-25"},"""
    }
    val fixture = File("../../core/app/tests/fixtures/v3/training.json").readText()
    return fixture.replaceFirst("\"tries\": [", "\"tries\": [$tries")
}

/** The first round is for the JIT compiler. */
private fun Player.measure(what: String, round: Player.() -> List<Cost>) {
    val rounds = List(2) {
        goHome()
        round()
    }
    report(what, rounds.last())
}

/** Two players tap at random, game after game. */
private fun Player.tapAtRandom(game: GameKind): List<Cost> {
    val random = Random(1)
    act(Action.OpenSetup(game), Action.Choose(Choice.Against(Opponent.FRIEND)), Action.Start)
    return List(ACTIONS) {
        val play = (screen as Screen.Play).play
        val action = when {
            frame.dialog != null -> Action.Confirm
            play.ending != null -> Action.NewMatch
            play.prompts.any { it.action == Action.Pass } -> Action.Pass
            else -> Action.Tap(random.nextInt(play.board.points.size))
        }
        timed(action)
    }
}

/** The heaviest stack: home, the history, a review, a match from it, and the settings. */
private fun Player.switchOverFivePages(): List<Cost> {
    act(Action.OpenHistory)
    act((screen as Screen.History).history.rows.first().action)
    act(Action.ShowTurn(20), Action.PlayFromHere, Action.OpenPreferences)
    check(frame.screens.size == 5) { "the stack has ${frame.screens.size} pages" }
    return List(ACTIONS) { timed(Action.Prefer(Preference.SOUNDS, on = it % 2 == 1)) }
}

private fun Player.switchGamesOfStudies(): List<Cost> {
    act(Action.OpenStudies)
    val details = (frame.screens.first() as Screen.Home).home.tiles.map { it.detail }
    check("${studyIds.size} solved" in details) { "the results were not read: $details" }
    return List(ACTIONS) { timed(Action.Choose(Choice.Game(GameKind.entries[it % 2]))) }
}

/** What a shell asks for after each action that changes a board. */
private fun Player.drawMarks(): List<Cost> {
    act(Action.OpenStudies)
    act((screen as Screen.Studies).studies.packs.last().studies.first().action)
    val board = (screen as Screen.Play).play.board
    return List(ACTIONS) { cost { drawBoard(board, Appearance(dark = false)) } }
}
