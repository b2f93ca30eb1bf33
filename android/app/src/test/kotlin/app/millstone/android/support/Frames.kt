package app.millstone.android.support

import app.millstone.view.Action
import app.millstone.view.BoardView
import app.millstone.view.Command
import app.millstone.view.Entry
import app.millstone.view.Field
import app.millstone.view.FormScreen
import app.millstone.view.Frame
import app.millstone.view.HomeScreen
import app.millstone.view.PlaceView
import app.millstone.view.Screen
import app.millstone.view.Side
import app.millstone.view.StoneMark
import app.millstone.view.TraceKind
import app.millstone.view.TurnList

val Frame.top get() = screens.last()
val Frame.home get() = (top as Screen.Home).home
val Frame.place get() = home.places.single { it.shown }
val Frame.form get() = (top as Screen.Form).form
val Frame.play get() = (top as Screen.Play).play
val Frame.review get() = (top as Screen.Review).review
val Frame.editor get() = (top as Screen.Editor).editor
val Frame.studies get() = (top as Screen.Studies).studies
val Frame.history get() = (top as Screen.History).history

/** The commands behind the menu button. */
val Frame.menu
    get() = when (val screen = top) {
        is Screen.Play -> screen.play.menu
        is Screen.Review -> screen.review.menu
        is Screen.Editor -> screen.editor.menu
        is Screen.Home, is Screen.Form, is Screen.Studies, is Screen.History -> emptyList()
    }

/** The board that takes touches, if there is one. */
val Frame.board
    get() = when (val screen = top) {
        is Screen.Play -> screen.play.board
        is Screen.Review -> screen.review.board
        is Screen.Editor -> screen.editor.board
        is Screen.Home, is Screen.Form, is Screen.Studies, is Screen.History -> null
    }

val TurnList.turns get() = runs.flatMap { it.turns }

/** The label of each enabled control in reach, by the action that it sends, so that tests need not repeat the core's words. */
val Frame.labels: Map<Action, String>
    get() = dialog?.commands?.labels ?: (listOfNotNull(back, notice?.open).labels + top.labels)

private val Screen.labels
    get() = when (this) {
        is Screen.Home -> with(home) {
            places.map { it.tab }.labels + places.flatMap { labelsOf(it).toList() }
        }

        is Screen.Form -> form.commands.labels + form.fields.flatMap { it.labels.toList() }

        is Screen.Play -> with(play) {
            (tools + prompts + curtain?.commands.orEmpty() + ending?.commands.orEmpty()).labels
        }

        is Screen.Studies -> with(studies) {
            packs.flatMap { it.studies }.associate { it.action to it.label } + fields.flatMap { it.labels.toList() }
        }

        is Screen.History -> with(history) {
            rows.associate { it.action to it.title } + rows.flatMap { listOfNotNull(it.resume, it.delete) }.labels
        }

        is Screen.Review -> (review.steps + review.play + review.prompts).labels

        is Screen.Editor -> editor.commands.labels + editor.fields.flatMap { it.labels.toList() }
    }

fun HomeScreen.labelsOf(place: PlaceView): Map<Action, String> {
    val cards = games.filter { place.hasGames }.flatMap { listOfNotNull(it.lead?.command, it.setup) }
    return (place.waiting.map { it.command } + cards).labels + place.fields.flatMap { it.labels.toList() }
}

val Field.labels
    get() = when (this) {
        is Field.Heading, is Field.Paragraph, is Field.Typed, is Field.Chart, is Field.Bars -> emptyMap()
        is Field.OneOf -> picks.associate { it.action to it.label }
        is Field.Switch -> mapOf(action to label)
        is Field.Minutes -> listOf(less, more).labels
        is Field.Seconds -> listOf(less, more).labels
        is Field.Count -> listOf(less, more).labels
        is Field.Buttons -> commands.labels
        is Field.Tiles -> tiles.map { it.command }.labels
    }

val List<Command>.labels get() = filter { it.enabled }.associate { it.action to it.label }

fun FormScreen.typed(entry: Entry) = fields.filterIsInstance<Field.Typed>().single { it.entry == entry }

fun BoardView.indexOf(name: String) = points.indexOfFirst { it.name == name }

/** The names of the points that hold [side]'s stones. */
fun BoardView.stonesOf(side: Side) = stones.filter { it.side == side }.map { points[it.point].name }.toSet()

fun BoardView.marked(mark: StoneMark) = stones.filter { it.mark == mark }.map { points[it.point].name }.toSet()

/** The points to choose, in order, to play the hint. */
val BoardView.hint
    get() = with(traces.single { it.kind == TraceKind.SUGGESTED }) {
        (listOfNotNull(origin) + arrivals + listOfNotNull(capture)).map { points[it].name }
    }

/** The points to choose, in order, to play [turns] written in notation. */
fun pointsOf(turns: String) = turns.trim().split(Regex("""[\s+x-]+"""))

/** Ivory wins, after Ebony has been brought down to three and has flown. */
const val MORRIS_GAME = """
    a7 b2 d5 a4 d7 g7 d6xg7 g7 b4 f4 d2 d3 g4 c4 a1 d1 b6 f6 d5-c5 c4-c3 g4-g1 d3-e3 c5-d5xa4 g7-g4 b4-a4xf4 b2-b4
    d7-g7 b4-c4 a7-d7xg4 c4-b4 d7-a7xd1 f6-f4 a7-d7xc3 b4-a7 d2-d1xa7"""

/** All 24 stones of a Dara game in which White, who began, can now take by a2-b2. */
const val DARA_OPENING = "c4 b1 e4 f2 c3 e2 d2 d4 b3 d3 b4 f3 e3 c2 d5 b5 f1 e5 f4 a4 a2 c5 a5 a3"

/** Side lines two deep, with comments. */
const val ANNOTATED_GAME = """
    1. d6 f4 2. d2 b4 3. g4 d7 (3... d3 {Keeps the centre.} 4. d5 (4. a4 c4) 4... d7) 4. a4 d1 5. d3 e4 6. c4 d5"""
