package app.millstone.android.support

import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Color
import android.view.inspector.WindowInspector
import androidx.activity.compose.setContent
import androidx.compose.runtime.key
import androidx.compose.ui.test.junit4.ComposeTestRule
import androidx.core.graphics.createBitmap
import androidx.core.graphics.withTranslation
import androidx.test.core.app.ActivityScenario
import app.millstone.android.MainActivity
import app.millstone.ui.FrameView
import app.millstone.view.Frame
import org.robolectric.RuntimeEnvironment
import java.io.File

/** A screen, as Android's resource qualifiers describe it, less the room that the system's bars take. */
class Display(val name: String, val qualifiers: String, val language: String = "en", val textScale: Float = 1f)

val Displays = mapOf(
    "small" to "w320dp-h544dp-port-%s-xhdpi",
    "phone" to "w393dp-h803dp-port-%s-xhdpi",
    "landscape" to "w803dp-h369dp-land-%s-xhdpi",
    "tablet" to "w1280dp-h752dp-land-%s-hdpi",
).flatMap { (name, size) ->
    listOf(Display("$name-light", size.format("notnight")), Display("$name-dark", size.format("night")))
} + listOf(
    Display("tablet-upright", "w800dp-h1232dp-port-notnight-hdpi"),
    Display("large-text", "w393dp-h803dp-port-notnight-xhdpi", textScale = 2f),
    Display("landscape-large-text", "w803dp-h369dp-land-notnight-xhdpi", textScale = 2f),
) + Languages.flatMap {
    listOf(
        Display(it, "w360dp-h720dp-port-notnight-xhdpi", language = it),
        Display("$it-large-text", "w320dp-h640dp-port-night-xhdpi", language = it, textScale = 2f),
    )
}

/** Shows each of [frames] in turn on this display, and calls [look] once it has settled. */
fun Display.show(compose: ComposeTestRule, frames: Map<String, Frame>, look: (name: String) -> Unit) {
    if (frames.isEmpty()) return
    RuntimeEnvironment.setQualifiers("$language-$qualifiers")
    RuntimeEnvironment.setFontScale(textScale)
    ActivityScenario.launch(MainActivity::class.java).use { scenario ->
        for ((name, frame) in frames) {
            scenario.onActivity { it.setContent { key(name) { FrameView(frame, send = {}) } } }
            compose.waitForIdle()
            look(name)
        }
    }
}

/** The Activity's window, with any dialog over it. */
fun photograph(): Bitmap {
    val windows = WindowInspector.getGlobalWindowViews().filter { it.isShown }
    val picture = createBitmap(windows.first().width, windows.first().height)
    val canvas = Canvas(picture)
    for (window in windows) {
        canvas.drawColor(Color.argb(0.5f, 0f, 0f, 0f))
        canvas.withTranslation((picture.width - window.width) / 2f, (picture.height - window.height) / 2f, window::draw)
    }
    return picture
}

fun Bitmap.save(file: File) {
    val format = if (file.extension == "png") Bitmap.CompressFormat.PNG else Bitmap.CompressFormat.JPEG
    file.parentFile?.mkdirs()
    file.outputStream().use { compress(format, 88, it) }
}
