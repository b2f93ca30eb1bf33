package app.millstone.ui.theme

import androidx.compose.foundation.isSystemInDarkTheme
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Shapes
import androidx.compose.material3.Typography
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.compositionLocalOf
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.LineHeightStyle
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.em
import androidx.compose.ui.unit.sp

/** Millstone's colours, type and shapes: [dark] or light as the player has chosen, or else as the system is. */
@Composable
fun MillstoneTheme(dark: Boolean?, content: @Composable () -> Unit) {
    val isDark = dark ?: isSystemInDarkTheme()
    CompositionLocalProvider(LocalDark provides isDark) {
        MaterialTheme(if (isDark) Lamplight else Daylight, Corners, Type, content)
    }
}

internal val LocalDark = compositionLocalOf { false }

private val Corners = Shapes(
    extraSmall = RoundedCornerShape(12.dp),
    small = RoundedCornerShape(12.dp),
    medium = RoundedCornerShape(16.dp),
    large = RoundedCornerShape(24.dp),
    extraLarge = RoundedCornerShape(28.dp),
)

/** The corners of what is too low for [Corners]: a turn, a score or the graph. */
internal val Plate = RoundedCornerShape(8.dp)

// Headings have the serif of a book of games; everything else is the system's own face.
private val Type = Typography(
    displayMedium = heading(32, 38),
    headlineMedium = heading(26, 32),
    headlineSmall = heading(24, 30),
    titleLarge = heading(20, 26),
    titleMedium = heading(17, 23),
    titleSmall = plain(15, 20, FontWeight.SemiBold),
    bodyLarge = plain(16, 23),
    bodyMedium = plain(14, 20),
    bodySmall = plain(12, 16),
    labelLarge = plain(15, 20, FontWeight.Medium),
    labelMedium = plain(12, 16, FontWeight.Medium),
    labelSmall = plain(11, 14, FontWeight.Medium),
)

private fun heading(size: Int, line: Int) =
    plain(size, line, FontWeight.Bold).copy(fontFamily = FontFamily.Serif, letterSpacing = (-0.01).em)

private fun plain(size: Int, line: Int, weight: FontWeight = FontWeight.Normal) = TextStyle(
    fontFamily = FontFamily.SansSerif,
    fontWeight = weight,
    fontSize = size.sp,
    // In ems, because Android enlarges big sizes less than small ones.
    lineHeight = (line.toFloat() / size).em,
    lineHeightStyle = LineHeightStyle(LineHeightStyle.Alignment.Center, LineHeightStyle.Trim.None),
)
