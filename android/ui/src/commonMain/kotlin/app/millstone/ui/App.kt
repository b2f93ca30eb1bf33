package app.millstone.ui

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.WindowInsetsSides
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.only
import androidx.compose.foundation.layout.safeDrawing
import androidx.compose.foundation.layout.safeDrawingPadding
import androidx.compose.foundation.layout.windowInsetsPadding
import androidx.compose.material3.MaterialTheme.colorScheme
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.input.key.onKeyEvent
import app.millstone.ui.parts.Chrome
import app.millstone.ui.parts.DialogCard
import app.millstone.ui.parts.NoticeBar
import app.millstone.ui.screens.EditorPage
import app.millstone.ui.screens.FormPage
import app.millstone.ui.screens.HistoryPage
import app.millstone.ui.screens.HomePage
import app.millstone.ui.screens.PlayPage
import app.millstone.ui.screens.ReviewPage
import app.millstone.ui.screens.StudiesPage
import app.millstone.ui.theme.MillstoneTheme
import app.millstone.view.Frame
import app.millstone.view.Notice
import app.millstone.view.Screen

/**
 * The whole app.
 *
 * @param backSwipe how far a back swipe has got, from 0 to 1.
 */
@Composable
fun MillstoneApp(store: Store, backSwipe: () -> Float = { 0f }) {
    FrameView(store.frame, store::send, Modifier.onKeyEvent(store::press), backSwipe)
}

/** Draws a frame. */
@Composable
fun FrameView(frame: Frame, send: Send, modifier: Modifier = Modifier, backSwipe: () -> Float = { 0f }) {
    val chrome = Chrome(frame.back, frame.menuLabel)
    // A board must not move under a finger, so there alone a notice lies over the screen.
    val inPlay = frame.screens.last().hasBoard
    MillstoneTheme(frame.dark) {
        Box(modifier.fillMaxSize().background(colorScheme.background)) {
            AboveNotice(frame.notice.takeUnless { inPlay }, send) {
                ScreenStack(frame.screens, backSwipe) { screen ->
                    when (screen) {
                        is Screen.Home -> HomePage(screen.home, send)
                        is Screen.Form -> FormPage(screen.form, chrome, send)
                        is Screen.Play -> PlayPage(screen.play, chrome, send)
                        is Screen.Studies -> StudiesPage(screen.studies, chrome, send)
                        is Screen.History -> HistoryPage(screen.history, chrome, send)
                        is Screen.Review -> ReviewPage(screen.review, chrome, send)
                        is Screen.Editor -> EditorPage(screen.editor, chrome, send)
                    }
                }
            }
            if (inPlay) {
                frame.notice?.let { NoticeBar(it, send, Modifier.align(Alignment.BottomCenter).safeDrawingPadding()) }
            }
            frame.dialog?.let { DialogCard(it, send) }
        }
    }
}

/** A notice takes its room from the screen, so that it covers no button. */
@Composable
private fun AboveNotice(notice: Notice?, send: Send, content: @Composable () -> Unit) {
    val foot = WindowInsets.safeDrawing.only(WindowInsetsSides.Bottom)
    val sides = WindowInsets.safeDrawing.only(WindowInsetsSides.Horizontal)
    Column(if (notice == null) Modifier else Modifier.windowInsetsPadding(foot)) {
        Box(Modifier.weight(1f)) { content() }
        notice?.let { NoticeBar(it, send, Modifier.align(Alignment.CenterHorizontally).windowInsetsPadding(sides)) }
    }
}
