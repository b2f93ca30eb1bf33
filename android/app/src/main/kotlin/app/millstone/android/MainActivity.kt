package app.millstone.android

import android.content.Intent
import android.graphics.Color
import android.media.AudioManager
import android.os.Bundle
import android.view.KeyEvent
import androidx.activity.ComponentActivity
import androidx.activity.SystemBarStyle
import androidx.activity.compose.PredictiveBackHandler
import androidx.activity.compose.setContent
import androidx.activity.enableEdgeToEdge
import androidx.activity.viewModels
import androidx.compose.foundation.isSystemInDarkTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableFloatStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.core.view.WindowCompat
import androidx.core.view.WindowInsetsCompat
import androidx.core.view.WindowInsetsControllerCompat
import androidx.lifecycle.SavedStateHandle
import androidx.lifecycle.ViewModel
import androidx.lifecycle.createSavedStateHandle
import androidx.lifecycle.lifecycleScope
import androidx.lifecycle.viewModelScope
import androidx.lifecycle.viewmodel.initializer
import androidx.lifecycle.viewmodel.viewModelFactory
import app.millstone.android.nearby.serveNearbyRooms
import app.millstone.ui.MillstoneApp
import app.millstone.ui.press
import app.millstone.view.Action
import kotlinx.coroutines.launch
import androidx.compose.ui.input.key.KeyEvent as ComposeKeyEvent

/** What outlives a rotation: the core, the loaded sounds, and the work on a file and on the local network. */
private class Session(application: MillstoneApplication, state: SavedStateHandle) : ViewModel() {
    val store = application.openStore(viewModelScope)
    val speaker = Speaker(application.assets)
    val documents = Documents(application, state, viewModelScope, store::send)

    init {
        viewModelScope.serveNearbyRooms(application, store)
    }

    override fun onCleared() {
        store.close()
        speaker.close()
    }
}

/** The only Activity. It passes the system's events to the core, and shows what the core answers. */
class MainActivity : ComponentActivity() {
    private val session: Session by viewModels {
        viewModelFactory { initializer { Session(application as MillstoneApplication, createSavedStateHandle()) } }
    }
    internal val store get() = session.store

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        enableEdgeToEdge()
        volumeControlStream = AudioManager.STREAM_MUSIC
        store.send(Action.SetLanguages(resources.configuration.languages))
        // A rotation, or a return through Recents, brings the old intent again.
        if (savedInstanceState == null && intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY == 0) open(intent)

        val device = Device(this, session.speaker, session.documents, store::send)
        lifecycleScope.launch { store.cues.collect(device::perform) }
        setContent { Content() }
    }

    @Composable
    private fun Content() {
        var swipe by remember { mutableFloatStateOf(0f) }
        PredictiveBackHandler(store.frame.back.enabled) { gesture ->
            try {
                gesture.collect { swipe = it.progress }
                store.send(Action.Back)
            } finally {
                swipe = 0f
            }
        }
        LaunchedEffect(store.frame.fullScreen) { hideSystemBars(store.frame.fullScreen) }
        val isDark = store.frame.dark ?: isSystemInDarkTheme()
        LaunchedEffect(isDark) { tintSystemBars(isDark) }
        LaunchedEffect(store.frame.keepAwake) { window.decorView.keepScreenOn = store.frame.keepAwake }
        MillstoneApp(store) { swipe }
    }

    override fun onNewIntent(intent: Intent) {
        super.onNewIntent(intent)
        open(intent)
    }

    override fun onStart() {
        super.onStart()
        store.send(Action.Foreground)
    }

    override fun onStop() {
        if (!isChangingConfigurations) store.leave()
        super.onStop()
    }

    /** Keys come here when nothing on the screen has the focus. */
    override fun onKeyDown(keyCode: Int, event: KeyEvent) =
        store.press(ComposeKeyEvent(event)) || super.onKeyDown(keyCode, event)

    private fun open(intent: Intent) {
        intent.dataString?.let { store.send(Action.PreviewInvite(it)) }
    }

    private fun tintSystemBars(isDark: Boolean) {
        val clear = SystemBarStyle.auto(Color.TRANSPARENT, Color.TRANSPARENT) { isDark }
        enableEdgeToEdge(clear, clear)
    }

    private fun hideSystemBars(hidden: Boolean) = with(WindowCompat.getInsetsController(window, window.decorView)) {
        systemBarsBehavior = WindowInsetsControllerCompat.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE
        if (hidden) hide(WindowInsetsCompat.Type.systemBars()) else show(WindowInsetsCompat.Type.systemBars())
    }
}
