package app.millstone.android.support

import android.content.res.AssetFileDescriptor
import android.media.SoundPool
import org.robolectric.annotation.Implementation
import org.robolectric.annotation.Implements
import org.robolectric.shadows.ShadowSoundPool

/** Robolectric's own pool cannot say which asset it played. This one tells them apart by their lengths. */
@Implements(SoundPool::class)
class RecordingSoundPool : ShadowSoundPool() {
    private val lengths = mutableListOf<Long>()

    @Implementation
    fun load(asset: AssetFileDescriptor, @Suppress("unused") priority: Int): Int {
        lengths += asset.length
        return lengths.lastIndex
    }

    @Implementation
    fun play(id: Int, left: Float, right: Float, priority: Int, loop: Int, rate: Float): Int {
        lengthOfLatest = lengths[id]
        return 1
    }

    companion object {
        var lengthOfLatest = 0L
    }
}
