package app.millstone.android

import android.content.res.AssetManager
import android.media.AudioAttributes
import android.media.SoundPool
import app.millstone.view.Sound

/** Plays the sounds in assets/sounds/, over whatever else the phone is playing. */
internal class Speaker(assets: AssetManager) : AutoCloseable {
    private val pool = SoundPool.Builder()
        .setMaxStreams(3)
        .setAudioAttributes(AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_GAME).build())
        .build()
    private val loaded = Sound.entries.associateWith { sound ->
        assets.openFd("${sound.name.lowercase()}.wav").use { pool.load(it, 1) }
    }

    fun play(sound: Sound) {
        pool.play(loaded.getValue(sound), 1f, 1f, 0, 0, 1f)
    }

    override fun close() = pool.release()
}
