package app.millstone.ui.board

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.drawscope.DrawScope
import app.millstone.view.BoardView
import app.millstone.view.PointMark
import app.millstone.view.StoneMark
import app.millstone.view.Trace
import app.millstone.view.TraceKind

/** What lies on the wood, beneath the stones. */
internal fun DrawScope.drawMarksBelow(board: BoardView) {
    val radius = board.stoneRadius * size.width
    val pen = Pen(this, radius)
    for ((point, centre) in board.points.zip(centres(board))) {
        if (point.spotlit) {
            drawHaze(Chalk.copy(alpha = 0.3f), radius * 1.35f, centre, solid = 0.7f)
            pen.ring(centre, 1.2f, Chalk, width = 0.09f, dashes = 4)
        }
    }
}

/** What lies over the stones. No two marks differ by colour alone. */
internal fun DrawScope.drawMarksAbove(board: BoardView) {
    val pen = Pen(this, board.stoneRadius * size.width)
    val centres = centres(board)
    for (trace in board.traces) pen.trace(trace, centres)
    for ((point, centre) in board.points.zip(centres)) {
        when (point.mark) {
            PointMark.PLAIN -> Unit
            PointMark.DESTINATION -> pen.dot(centre, 0.4f, Gold)
            PointMark.PREVIEW -> pen.ring(centre, 0.34f, Gold.copy(alpha = 0.85f))
            PointMark.BANNED -> pen.noEntry(centre, 0.5f, Vermilion)
            PointMark.LANDING -> pen.dot(centre, 0.95f, Gold.copy(alpha = 0.6f))
        }
    }
    for (stone in board.stones) {
        when (stone.mark) {
            StoneMark.RESTING, StoneMark.MOVABLE, StoneMark.SELECTED -> Unit
            StoneMark.TARGET -> pen.sights(centres[stone.point], 1.08f, Vermilion)
            StoneMark.DOOMED -> pen.cross(centres[stone.point], 0.62f, Vermilion)
        }
    }
    board.cursor?.let { pen.frame(centres[it], 1.28f, Chalk) }
}

private fun Pen.trace(trace: Trace, centres: List<Offset>) {
    val origin = trace.origin?.let(centres::get)
    val capture = trace.capture?.let(centres::get)
    val arrivals = trace.arrivals.map(centres::get)
    when (trace.kind) {
        // Fine lines, from an empty point to the edge of the stone that left it.
        TraceKind.LATEST -> {
            origin?.let { ring(it, 0.62f, Sky, width = 0.1f, dashes = 8) }
            origin?.let { arrow(it, arrivals.first(), 0.85f, 1.22f, Sky, width = 0.13f) }
            arrivals.forEach { ring(it, 1.12f, Sky, width = 0.08f) }
            capture?.let { dot(it, 0.66f, Casing.copy(alpha = 0.55f)) }
            capture?.let { cross(it, 0.32f, Vermilion) }
        }

        // Bold lines, from a stone to the middle of the point that waits for it.
        TraceKind.SUGGESTED -> {
            origin?.let { ring(it, 1.14f, Jade, width = 0.14f, dashes = 10) }
            arrivals.forEach { ring(it, 0.88f, Jade, width = 0.16f) }
            origin?.let { arrow(it, arrivals.first(), 0.6f, 0f, Jade, width = 0.22f) }
            if (origin == null) arrivals.forEach { dot(it, 0.28f, Jade) }
            capture?.let { ring(it, 0.88f, Jade, width = 0.12f) }
            capture?.let { cross(it, 0.38f, Jade) }
        }
    }
}

private fun DrawScope.centres(board: BoardView) = board.points.map { Offset(it.x, it.y) * size.width }
