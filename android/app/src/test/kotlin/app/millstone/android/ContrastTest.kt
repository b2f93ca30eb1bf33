package app.millstone.android

import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.luminance
import app.millstone.ui.theme.Daylight
import app.millstone.ui.theme.Lamplight
import app.millstone.ui.theme.Triumph
import app.millstone.ui.theme.cloth
import app.millstone.ui.theme.laurel
import app.millstone.ui.theme.newsContainer
import app.millstone.ui.theme.plateOf
import app.millstone.view.BoardStyle
import app.millstone.view.Side
import org.junit.Assert.assertTrue
import org.junit.Test

/** The ratios of WCAG 2 at level AA: 4.5 for text, and 3 for shapes that carry meaning. */
class ContrastTest {
    @Test
    fun textStandsOutFromItsGround() {
        for (scheme in listOf(Daylight, Lamplight)) {
            with(scheme) {
                for (ground in listOf(background, surfaceContainer, surfaceContainerHigh)) {
                    expect(
                        4.5,
                        ground,
                        listOf(onSurface, onSurfaceVariant, primary, secondary, tertiary, error, laurel),
                    )
                    expect(3.0, ground, outline)
                }
                expect(4.5, primary, onPrimary)
                expect(4.5, secondary, onSecondary)
                expect(4.5, error, onError)
                expect(4.5, primaryContainer, listOf(onPrimaryContainer, onSurface))
                expect(4.5, secondaryContainer, onSecondaryContainer)
                expect(4.5, tertiaryContainer, listOf(onTertiaryContainer, onSurface, tertiary))
                expect(4.5, newsContainer, secondary)
                expect(4.5, errorContainer, onErrorContainer)
                expect(4.5, surfaceVariant, onSurfaceVariant)
                for ((fill, ink) in (Side.entries + null).map(::plateOf)) expect(4.5, fill, ink)
                expect(4.5, inverseSurface, listOf(inverseOnSurface, inversePrimary))
            }
        }
    }

    @Test
    fun aWinStandsOutFromItsBanner() = with(Triumph) { expect(4.5, surface, listOf(onSurface, tertiary, outline)) }

    @Test
    fun textStandsOutFromEachCloth() = BoardStyle.entries.map { it.cloth }.forEach {
        expect(4.5, it.surface, listOf(it.onSurface, it.onSurfaceVariant, it.primary))
        expect(4.5, it.primary, it.onPrimary)
        expect(4.5, it.secondaryContainer, it.onSecondaryContainer)
    }

    private fun expect(least: Double, ground: Color, inks: List<Color>) = inks.forEach { expect(least, ground, it) }

    private fun expect(least: Double, ground: Color, ink: Color) {
        val (darker, lighter) = listOf(ground, ink).map { it.luminance() + 0.05 }.sorted()
        assertTrue("$ink on $ground has only ${lighter / darker}", lighter / darker >= least)
    }
}
