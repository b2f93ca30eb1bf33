package app.millstone.ui.theme

import androidx.compose.material3.ColorScheme
import androidx.compose.material3.darkColorScheme
import androidx.compose.material3.lightColorScheme
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.compositeOver
import androidx.compose.ui.graphics.luminance
import app.millstone.view.BoardStyle
import app.millstone.view.Side

/** Linen, fired clay, indigo dye and brass, by daylight. */
val Daylight = lightColorScheme(
    primary = Color(0xFF96421F),
    onPrimary = Color(0xFFFFFAF3),
    primaryContainer = Color(0xFFF7DCC6),
    onPrimaryContainer = Color(0xFF4A1C08),
    inversePrimary = Color(0xFFF2B183),
    secondary = Color(0xFF34506F),
    onSecondary = Color(0xFFFFFFFF),
    secondaryContainer = Color(0xFFEADBC3),
    onSecondaryContainer = Color(0xFF3A2A1A),
    tertiary = Color(0xFF805A00),
    onTertiary = Color(0xFFFFFFFF),
    tertiaryContainer = Color(0xFFF8E6B6),
    onTertiaryContainer = Color(0xFF3D2B00),
    error = Color(0xFFA82A22),
    onError = Color(0xFFFFFFFF),
    errorContainer = Color(0xFFF9DAD3),
    onErrorContainer = Color(0xFF5C110C),
    background = Color(0xFFF6EEE0),
    onBackground = Color(0xFF2B2017),
    surface = Color(0xFFF6EEE0),
    onSurface = Color(0xFF2B2017),
    surfaceVariant = Color(0xFFEADFCB),
    onSurfaceVariant = Color(0xFF655443),
    surfaceTint = Color(0xFF96421F),
    inverseSurface = Color(0xFF33281F),
    inverseOnSurface = Color(0xFFF6EEE0),
    outline = Color(0xFF8A7760),
    outlineVariant = Color(0xFFDDCFB8),
    surfaceContainerLowest = Color(0xFFFFFDF8),
    surfaceContainerLow = Color(0xFFFDF8EE),
    surfaceContainer = Color(0xFFFDF8EE),
    surfaceContainerHigh = Color(0xFFFDF8EE),
    surfaceContainerHighest = Color(0xFFEADFCB),
)

/** The same table by lamplight. */
val Lamplight = darkColorScheme(
    primary = Color(0xFFF2B183),
    onPrimary = Color(0xFF401B06),
    primaryContainer = Color(0xFF5A2F16),
    onPrimaryContainer = Color(0xFFFFDEC7),
    inversePrimary = Color(0xFF96421F),
    secondary = Color(0xFFA9C4E4),
    onSecondary = Color(0xFF132A42),
    secondaryContainer = Color(0xFF3E3125),
    onSecondaryContainer = Color(0xFFF1E1CA),
    tertiary = Color(0xFFEBC363),
    onTertiary = Color(0xFF3A2900),
    tertiaryContainer = Color(0xFF3D2F1A),
    onTertiaryContainer = Color(0xFFF8E6B6),
    error = Color(0xFFFFA79B),
    onError = Color(0xFF540E09),
    errorContainer = Color(0xFF57201A),
    onErrorContainer = Color(0xFFFFDAD3),
    background = Color(0xFF18130F),
    onBackground = Color(0xFFF1E6D6),
    surface = Color(0xFF18130F),
    onSurface = Color(0xFFF1E6D6),
    surfaceVariant = Color(0xFF362B21),
    onSurfaceVariant = Color(0xFFC3B29C),
    surfaceTint = Color(0xFFF2B183),
    inverseSurface = Color(0xFFF1E6D6),
    inverseOnSurface = Color(0xFF2B2017),
    outline = Color(0xFF94826C),
    outlineVariant = Color(0xFF3E3227),
    surfaceContainerLowest = Color(0xFF120E0B),
    surfaceContainerLow = Color(0xFF241C16),
    surfaceContainer = Color(0xFF241C16),
    surfaceContainerHigh = Color(0xFF2A211A),
    surfaceContainerHighest = Color(0xFF362B21),
)

/** A wash of indigo behind news, which no warning and no advice has. */
val ColorScheme.newsContainer get() = secondary.copy(alpha = 0.16f).compositeOver(surfaceContainerLowest)

/** The green of a win, which no warning has. */
val ColorScheme.laurel get() = if (background.luminance() < 0.5f) Color(0xFF93D6A8) else Color(0xFF1F6640)

/** The banner of a win, in either light. */
val Triumph = Lamplight.copy(
    surface = Color(0xFF1F5A3C),
    onSurface = Color(0xFFFFF6E6),
    tertiary = Color(0xFFF6D272),
    outline = Color(0xFFC6DACF),
)

/** The fill of a score's plate and the ink on it: the colour of the side ahead in either light, or plain if level. */
fun ColorScheme.plateOf(leader: Side?) = when (leader) {
    Side.WHITE -> Color(0xFFFFFAEC) to Daylight.onSurface
    Side.BLACK -> Color(0xFF15100C) to Lamplight.onSurface
    null -> surfaceVariant to onSurfaceVariant
}

/** The dyed cloth on which a game's board lies on the home screen, in either light. */
val BoardStyle.cloth
    get() = when (this) {
        BoardStyle.HOLLOWS, BoardStyle.SAND_HOLLOWS, BoardStyle.FLAT_SQUARES -> Indigo
        BoardStyle.INLAY, BoardStyle.SAND_LINES, BoardStyle.FLAT_LINES -> Baize
    }

private val Indigo = dyed(ground = Color(0xFF243A58), button = Color(0xFF3B5273), aside = Color(0xFFCAD6E6))
private val Baize = dyed(ground = Color(0xFF214237), button = Color(0xFF385B4E), aside = Color(0xFFC6DACF))

private fun dyed(ground: Color, button: Color, aside: Color) = Lamplight.copy(
    primary = Color(0xFFF8E9CC),
    onPrimary = ground,
    secondaryContainer = button,
    surface = ground,
    onSurface = Color(0xFFFFF6E6),
    onSurfaceVariant = aside,
)
