package app.millstone.android

import android.graphics.Paint
import android.graphics.Typeface
import app.millstone.android.support.Languages
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.GraphicsMode
import java.io.File

@RunWith(RobolectricTestRunner::class)
@GraphicsMode(GraphicsMode.Mode.NATIVE)
class LanguageTest {
    private val checkout = File(System.getProperty("millstone.checkout").orEmpty())
    private val folders = checkout.resolve("core/text/messages").listFiles().orEmpty().toList()

    @Test fun theScenesHaveEveryLanguage() = assertEquals(folders.map { it.name }.toSet(), Languages.toSet())

    @Test
    fun androidsFontsHaveEveryCharacter() {
        val characters = folders.flatMap {
            it.listFiles().orEmpty().toList()
        }.flatMap { it.readText().toList() }.toSet()
        assertTrue(characters.containsAll("ɓɗƙકक".toList()))
        for (face in listOf(Typeface.SANS_SERIF, Typeface.create(Typeface.SERIF, Typeface.BOLD))) {
            val paint = Paint().apply { typeface = face }
            assertFalse("the check can fail", paint.hasGlyph("\u0378"))
            val shown = characters.filter { !it.isWhitespace() && it.category != CharCategory.FORMAT }
            assertEquals(emptyList<Char>(), shown.filter { !paint.hasGlyph("$it") })
        }
    }
}
