package app.millstone.android

import android.graphics.Bitmap
import android.graphics.BitmapFactory
import androidx.compose.ui.test.junit4.createEmptyComposeRule
import app.millstone.android.support.Comparison
import app.millstone.android.support.Display
import app.millstone.android.support.photograph
import app.millstone.android.support.save
import app.millstone.android.support.scenes
import app.millstone.android.support.show
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.GraphicsMode
import java.io.File

// One pixel a dp, and no alpha channel, keep the files small.
private val Compared = mapOf(
    Display("light", "w393dp-h803dp-port-notnight-mdpi") to
        listOf("home", "morris-setup", "dara-selected", "morris-hint", "study", "studies", "review", "history") +
        listOf("custom-clock", "nearby", "online-waiting", "news", "review-summary", "editor", "named-game") +
        listOf("progress", "solution", "coach-objects", "learn", "analyse", "you", "help", "morris-ending") +
        listOf("wood-settings", "sand-dara", "sand-morris", "flat-dara", "flat-confirm"),
    Display("dark", "w393dp-h803dp-port-night-mdpi") to listOf("home", "morris-capture", "review", "online-offer"),
) + listOf("de", "gu", "ha", "hi").map { Display(it, "w360dp-h720dp-port-notnight-mdpi", it) to listOf("home") }

/** Holds the main screens against their committed pictures. `cargo xtask shots --accept` replaces those that differ. */
@RunWith(RobolectricTestRunner::class)
@GraphicsMode(GraphicsMode.Mode.NATIVE)
class ReferenceTest {
    @get:Rule val compose = createEmptyComposeRule()

    private val references = File(System.getProperty("millstone.references").orEmpty())
    private val differences = File(System.getProperty("millstone.shots.folder"), "differences")
    private val accepting = System.getProperty("millstone.references.accept").toBoolean()

    @Test
    fun theMainScreensLookAsTheyDid() {
        differences.deleteRecursively()
        val pictures = buildMap {
            for ((display, names) in Compared) {
                val frames = names.associateWith(scenes(display.language)::getValue)
                display.show(compose, frames) { put(File(references, "$it-${display.name}.png"), photograph()) }
            }
        }
        val faults = pictures.mapValues { (reference, picture) ->
            fault(reference, picture)
        }.filterValues { it != null }
        val unused = references.listFiles().orEmpty().filter { it.extension == "png" && it !in pictures }
        if (accepting) {
            for (file in faults.keys) pictures.getValue(file).apply { setHasAlpha(false) }.save(file)
            unused.forEach(File::delete)
        } else {
            val report = faults.values + unused.map { "no screen is compared with $it" }
            val advice = "\nIf this is meant, run `cargo xtask shots --accept`."
            assertTrue(report.joinToString("\n", postfix = advice), report.isEmpty())
        }
    }

    private fun fault(reference: File, picture: Bitmap): String? {
        val expected = reference.takeIf(File::isFile)?.let { BitmapFactory.decodeFile(it.path) }
        val comparison = Comparison(expected ?: return "$reference is missing or unreadable", picture)
        if (comparison.matches) return null
        val difference = File(differences, reference.name).also(comparison.difference()::save)
        return "${comparison.changedPixels} pixels have changed: see $difference"
    }
}
