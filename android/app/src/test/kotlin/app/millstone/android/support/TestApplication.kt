package app.millstone.android.support

import app.millstone.android.MillstoneApplication

/** The real app, with a fixed seed and a computer that answers at once. */
class TestApplication : MillstoneApplication() {
    override fun launch() = super.launch().copy(seed = 1, paceMillis = 0)
}
