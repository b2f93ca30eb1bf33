package app.millstone.ui.screens

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.millstone.ui.board.FittedPicture
import app.millstone.ui.parts.Aside
import app.millstone.ui.parts.plaque
import app.millstone.view.Field
import app.millstone.view.Motif
import app.millstone.view.ResultBar

@Composable
internal fun RatingChart(chart: Field.Chart) =
    Column(Modifier.semantics(true) {}.plaque().padding(16.dp, 14.dp), Arrangement.spacedBy(12.dp)) {
        Reading(chart.label) { Text(chart.reading, style = typography.headlineMedium) }
        FittedPicture(Modifier.fillMaxWidth().height(160.dp)) { Motif.Curve(chart.values, it) }
        Aside(chart.note)
    }

@Composable
internal fun ResultBars(bars: List<ResultBar>) =
    Column(Modifier.plaque().padding(16.dp, 14.dp), Arrangement.spacedBy(12.dp)) {
        for (bar in bars) {
            Column(Modifier.semantics(true) {}, Arrangement.spacedBy(4.dp)) {
                Reading(bar.label) { Aside(bar.reading) }
                FittedPicture(Modifier.fillMaxWidth().height(12.dp)) { Motif.Bar(bar.good, bar.even, bar.bad, it) }
            }
        }
    }

/** A [value] at the end of its label's line, or below it where large text leaves no room. */
@Composable
private fun Reading(label: String, value: @Composable () -> Unit) =
    FlowRow(Modifier.fillMaxWidth(), Arrangement.SpaceBetween, itemVerticalAlignment = Alignment.CenterVertically) {
        Text(label, Modifier.padding(end = 12.dp), style = typography.titleSmall)
        value()
    }
