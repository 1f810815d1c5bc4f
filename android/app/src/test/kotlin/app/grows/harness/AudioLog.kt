package app.grows.harness

import android.media.AudioAttributes
import android.media.AudioTrack
import android.media.SoundPool
import org.robolectric.annotation.Implementation
import org.robolectric.annotation.Implements
import org.robolectric.annotation.RealObject
import org.robolectric.shadows.ShadowAudioTrack
import org.robolectric.shadows.ShadowSoundPool
import org.robolectric.util.ReflectionHelpers.getField
import java.io.File
import java.util.concurrent.CopyOnWriteArrayList
import java.util.concurrent.CopyOnWriteArraySet

/** What reaches Android's audio, which Robolectric leaves out. */
object AudioLog {
    class Effect(val file: File, val gain: Float, val usage: Int)

    val effects = CopyOnWriteArrayList<Effect>()
    val pools = CopyOnWriteArraySet<RecordingPool>()
    val tracks = CopyOnWriteArraySet<RecordingTrack>()

    /** The names of those that have loaded or played anything. */
    val threads = CopyOnWriteArraySet<String>()

    val loops: List<RecordingTrack> get() = tracks.filter { it.track.playState == AudioTrack.PLAYSTATE_PLAYING }

    fun forget() = listOf(effects, pools, tracks, threads).forEach { it.clear() }
}

@Implements(SoundPool::class)
class RecordingPool : ShadowSoundPool() {
    @RealObject
    private lateinit var pool: SoundPool
    private val files = mutableListOf<File>()

    @Implementation
    public override fun load(path: String, priority: Int): Int {
        AudioLog.threads += Thread.currentThread().name
        AudioLog.pools += this
        files += File(path)
        return files.size
    }

    @Implementation
    fun play(sample: Int, left: Float, right: Float, priority: Int, repeats: Int, rate: Float): Int {
        AudioLog.threads += Thread.currentThread().name
        val usage = getField<AudioAttributes>(pool, "mAttributes").usage
        if (this in AudioLog.pools) AudioLog.effects += AudioLog.Effect(files[sample - 1], (left + right) / 2, usage)
        return AudioLog.effects.size
    }

    @Implementation
    fun release() {
        AudioLog.pools -= this
    }
}

@Implements(AudioTrack::class)
@Suppress("ktlint:standard:function-naming")
class RecordingTrack : ShadowAudioTrack() {
    @RealObject
    lateinit var track: AudioTrack
    var samples = ByteArray(0)
    var gain = 1f

    /** The first frame, the end and the count. */
    var loop: Triple<Int, Int, Int>? = null

    @Implementation
    public override fun native_write_byte(data: ByteArray, offset: Int, size: Int, format: Int, blocks: Boolean): Int {
        AudioLog.threads += Thread.currentThread().name
        AudioLog.tracks += this
        samples += data.copyOfRange(offset, offset + size)
        return size
    }

    @Implementation
    fun native_set_loop(start: Int, end: Int, count: Int): Int {
        loop = Triple(start, end, count)
        return AudioTrack.SUCCESS
    }

    @Implementation
    fun native_setVolume(left: Float, right: Float) {
        gain = (left + right) / 2
    }
}
