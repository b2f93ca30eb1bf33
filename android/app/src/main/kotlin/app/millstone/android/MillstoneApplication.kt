package app.millstone.android

import android.app.Application
import android.content.res.Configuration
import app.millstone.view.Launch

/** Says how the core is launched. Tests override that, to fix its seed and hurry the computer. */
open class MillstoneApplication : Application() {
    open fun launch() = Launch(
        folder = filesDir.resolve("saves").path,
        languages = resources.configuration.languages,
        server = getString(R.string.server).ifEmpty { null },
    )
}

internal val Configuration.languages get() = locales.toLanguageTags().split(",")
