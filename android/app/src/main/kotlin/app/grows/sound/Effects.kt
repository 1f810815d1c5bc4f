package app.grows.sound

import android.media.AudioAttributes
import android.media.SoundPool
import android.util.Log
import app.grows.core.soundClips
import app.grows.core.soundWav
import app.grows.ui.PlatformRequest
import java.io.File
import java.io.IOException

/** The short sounds, which are heard only between [open] and [close]. */
internal class Effects(private val folder: File, private val attributes: AudioAttributes) {
    private var pool: SoundPool? = null
    private var sampleIds = emptyMap<UInt, Int>()

    /** The clips that this process has written. Other files may be from an older version. */
    private val written = mutableSetOf<File>()

    fun open() {
        if (pool != null) return
        val opened = SoundPool.Builder().setMaxStreams(VOICES).setAudioAttributes(attributes).build()
        pool = opened
        val clips = soundClips().filterNot { it.isLoop }.map { it.id }
        sampleIds = clips.mapNotNull { clip -> fileOf(clip)?.let { clip to opened.load(it.path, 1) } }.toMap()
    }

    fun close() {
        pool?.release()
        pool = null
    }

    fun play(effect: PlatformRequest.Play) {
        pool?.play(sampleIds[effect.clip] ?: return, effect.gain, effect.gain, effect.priority.toInt(), 0, 1f)
    }

    /** A pool loads only from files, and Android may empty the cache at any time. */
    private fun fileOf(clip: UInt): File? {
        val file = File(folder, "$clip.wav")
        if (file in written && file.exists()) return file
        return try {
            folder.mkdirs()
            written -= file
            file.writeBytes(soundWav(clip) ?: return null)
            file.also(written::add)
        } catch (problem: IOException) {
            Log.w("Grows", "cannot write a sound", problem)
            null
        }
    }

    private companion object {
        const val VOICES = 8
    }
}
