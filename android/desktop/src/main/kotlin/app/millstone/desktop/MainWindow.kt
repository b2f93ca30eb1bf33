package app.millstone.desktop

import androidx.compose.foundation.layout.Box
import androidx.compose.material3.SnackbarHost
import androidx.compose.material3.SnackbarHostState
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberCoroutineScope
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.toPainter
import androidx.compose.ui.unit.dp
import androidx.compose.ui.window.Window
import androidx.compose.ui.window.WindowPlacement
import androidx.compose.ui.window.application
import androidx.compose.ui.window.rememberWindowState
import app.millstone.ui.DnsSd
import app.millstone.ui.MillstoneApp
import app.millstone.ui.Store
import app.millstone.ui.drive
import app.millstone.ui.press
import app.millstone.ui.theme.MillstoneTheme
import app.millstone.view.Action
import app.millstone.view.Launch
import java.awt.Dimension
import javax.imageio.ImageIO
import kotlin.time.TimeSource

/** Shows the app until its window is closed, beginning at any [invite]. */
internal fun showWindow(launch: Launch, invite: String?, dnsSd: DnsSd) = application(exitProcessOnExit = false) {
    val scope = rememberCoroutineScope()
    val store = remember {
        val start = TimeSource.Monotonic.markNow()
        Store(launch, scope) { start.elapsedNow().inWholeMilliseconds }
    }
    val messages = remember { SnackbarHostState() }
    val state = rememberWindowState(width = 1060.dp, height = 720.dp)

    LaunchedEffect(store.frame.fullScreen) {
        state.placement = if (store.frame.fullScreen) WindowPlacement.Fullscreen else WindowPlacement.Floating
    }
    LaunchedEffect(state.isMinimized) { if (state.isMinimized) store.leave() else store.send(Action.Foreground) }
    LaunchedEffect(invite) { invite?.let { store.send(Action.PreviewInvite(it)) } }
    LaunchedEffect(dnsSd) { store.drive(dnsSd) }

    Window(
        onCloseRequest = {
            store.leave()
            exitApplication()
        },
        state = state,
        title = "Millstone",
        icon = remember { ImageIO.read(asset("icon.png")).toPainter() },
        onKeyEvent = store::press,
    ) {
        LaunchedEffect(window) { window.minimumSize = Dimension(320, 360) }
        LaunchedEffect(window) { store.cues.collect(Desk(scope, messages, FileDialogs(window), store::send)::perform) }
        Box {
            MillstoneApp(store)
            MillstoneTheme(store.frame.dark) { SnackbarHost(messages, Modifier.align(Alignment.BottomCenter)) }
        }
    }
}
