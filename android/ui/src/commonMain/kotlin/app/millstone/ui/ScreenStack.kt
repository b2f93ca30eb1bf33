package app.millstone.ui

import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.tween
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.safeDrawingPadding
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.MaterialTheme.colorScheme
import androidx.compose.material3.Surface
import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.derivedStateOf
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.rememberSaveableStateHolder
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.unit.dp
import app.millstone.view.Screen

/** Shows the top screen, and during a back swipe the one beneath. Each keeps its scrolling while it is covered. */
@Composable
internal fun ScreenStack(screens: List<Screen>, backSwipe: () -> Float, content: @Composable (Screen) -> Unit) {
    val swiping by remember(backSwipe) { derivedStateOf { backSwipe() > 0 } }
    val names = screens.mapIndexed { depth, screen -> "$depth ${screen::class.simpleName}" }
    val saved = rememberSaveableStateHolder()
    for (name in names) key(name) { DisposableEffect(Unit) { onDispose { saved.removeState(name) } } }

    for ((name, screen) in names.zip(screens).takeLast(if (swiping) 2 else 1)) {
        key(name) {
            val onTop = name == names.last()
            val arrival = remember { Animatable(if (onTop) 0f else 1f) }
            LaunchedEffect(Unit) { arrival.animateTo(1f, tween(220)) }
            val motion = Modifier.graphicsLayer {
                val swipe = if (onTop) backSwipe() else 0f
                alpha = arrival.value
                scaleX = 1 - 0.12f * swipe - 0.02f * (1 - arrival.value)
                scaleY = scaleX
                translationX = size.width * 0.3f * swipe
                shadowElevation = 16.dp.toPx() * swipe
                shape = RoundedCornerShape(32.dp * swipe)
                clip = true
            }
            Surface(motion.fillMaxSize(), color = colorScheme.background) {
                Box(Modifier.safeDrawingPadding()) { saved.SaveableStateProvider(name) { content(screen) } }
            }
        }
    }
}
