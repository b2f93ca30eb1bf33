package app.millstone.android

import android.app.Activity
import android.content.ClipData
import android.content.ClipboardManager
import android.os.Build
import android.widget.Toast
import androidx.core.app.ShareCompat
import androidx.core.content.getSystemService
import androidx.core.view.HapticFeedbackConstantsCompat
import androidx.core.view.ViewCompat
import app.millstone.ui.Send
import app.millstone.view.Action
import app.millstone.view.Cue
import app.millstone.view.Haptic

/** Does what the core cues, with the phone's own means. */
internal class Device(private val activity: Activity, private val speaker: Speaker, private val send: Send) {
    private val view get() = activity.window.decorView
    private val clipboard get() = activity.getSystemService<ClipboardManager>()

    fun perform(cue: Cue) {
        when (cue) {
            is Cue.Play -> speaker.play(cue.sound)
            is Cue.Feel -> ViewCompat.performHapticFeedback(view, cue.haptic.feedback)
            is Cue.Announce -> announce(cue.text)
            is Cue.Copied -> confirmCopy(cue.text)
            is Cue.WriteClipboard -> clipboard?.setPrimaryClip(ClipData.newPlainText(activity.title, cue.text))
            is Cue.ReadClipboard -> send(Action.Pasted(clipboardText()))
            is Cue.Share -> ShareCompat.IntentBuilder(activity).setType("text/plain").setText(cue.text).startChooser()
        }
    }

    // Android now prefers a live region, but that is silent when a sentence repeats, as turns and refusals do.
    @Suppress("DEPRECATION")
    private fun announce(text: String) = view.announceForAccessibility(text)

    private fun confirmCopy(text: String) {
        val systemConfirms = Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU
        if (!systemConfirms) Toast.makeText(activity, text, Toast.LENGTH_SHORT).show()
    }

    private fun clipboardText() =
        clipboard?.primaryClip?.takeIf { it.itemCount > 0 }?.getItemAt(0)?.coerceToText(activity)?.toString().orEmpty()
}

private val Haptic.feedback
    get() = when (this) {
        Haptic.LIGHT -> HapticFeedbackConstantsCompat.VIRTUAL_KEY
        Haptic.HEAVY -> HapticFeedbackConstantsCompat.LONG_PRESS
        Haptic.REFUSAL -> HapticFeedbackConstantsCompat.REJECT
        Haptic.SUCCESS -> HapticFeedbackConstantsCompat.CONFIRM
    }
