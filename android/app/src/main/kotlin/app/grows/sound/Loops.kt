package app.grows.sound

import android.media.AudioAttributes
import android.media.AudioFormat
import android.media.AudioTrack
import android.os.Handler
import android.util.Log
import app.grows.core.soundWav
import app.grows.ui.Ambience
import java.nio.ByteBuffer
import java.nio.ByteOrder

/** The ambiences. One fades in as the others fade out, and a silent one is paused where it is. */
internal class Loops(private val attributes: AudioAttributes, private val thread: Handler) {
    private class Loop(val track: AudioTrack) {
        var gain = 0f
        var fadeStep = 0
    }

    private val loops = mutableMapOf<UInt, Loop>()
    private val nextStep = Runnable(::step)
    private var wanted: Ambience? = null

    fun fadeTo(ambience: Ambience?) {
        if (ambience == wanted) return
        wanted = ambience
        if (ambience != null) {
            if (ambience.clip !in loops) trackOf(ambience.clip)?.let { loops[ambience.clip] = Loop(it) }
            loops[ambience.clip]?.gain = ambience.gain
        }
        thread.removeCallbacks(nextStep)
        step()
    }

    /** Stops without a fade. */
    fun close() {
        wanted = null
        loops.values.forEach { it.track.release() }
        loops.clear()
    }

    private fun step() {
        var isFading = false
        for ((clip, loop) in loops) {
            val end = if (clip == wanted?.clip) FADE_STEPS else 0
            loop.fadeStep += (end - loop.fadeStep).coerceIn(-1, 1)
            loop.track.setVolume(loop.gain * loop.fadeStep / FADE_STEPS)
            val isPlaying = loop.track.playState == AudioTrack.PLAYSTATE_PLAYING
            if (loop.fadeStep > 0 && !isPlaying) loop.track.play()
            if (loop.fadeStep == 0 && isPlaying) loop.track.pause()
            isFading = isFading || loop.fadeStep != end
        }
        if (isFading) thread.postDelayed(nextStep, STEP_MILLIS)
    }

    /** A track that holds the whole clip, since a pool takes none so long and a media player leaves a gap. */
    private fun trackOf(clip: UInt): AudioTrack? {
        val wav = soundWav(clip) ?: return null
        val bytes = wav.size - WAV_HEADER_BYTES
        val format = AudioFormat.Builder()
            .setSampleRate(ByteBuffer.wrap(wav).order(ByteOrder.LITTLE_ENDIAN).getInt(WAV_RATE_OFFSET))
            .setChannelMask(AudioFormat.CHANNEL_OUT_MONO)
            .setEncoding(AudioFormat.ENCODING_PCM_16BIT)
            .build()
        val track = try {
            AudioTrack.Builder()
                .setAudioAttributes(attributes)
                .setAudioFormat(format)
                .setTransferMode(AudioTrack.MODE_STATIC)
                .setBufferSizeInBytes(bytes)
                .build()
        } catch (problem: UnsupportedOperationException) {
            Log.w("Grows", "cannot play the ambience", problem)
            return null
        }
        if (track.write(wav, WAV_HEADER_BYTES, bytes) != bytes) {
            track.release()
            return null
        }
        track.setLoopPoints(0, bytes / Short.SIZE_BYTES, FOR_EVER)
        return track
    }

    private companion object {
        const val FADE_STEPS = 20
        const val STEP_MILLIS = 25L
        const val WAV_HEADER_BYTES = 44
        const val WAV_RATE_OFFSET = 24
        const val FOR_EVER = -1
    }
}
