package app.grows.device

import android.app.ActivityManager
import android.content.ComponentCallbacks2
import android.content.Context
import android.content.res.Configuration
import android.os.SystemClock
import app.grows.ui.Input

/** Tells the core when the system runs short of memory, between [start] and [stop]. */
internal class MemoryWatch(private val context: Context, private val send: (Input) -> Unit) : ComponentCallbacks2 {
    private val manager = context.getSystemService(ActivityManager::class.java)!!

    @Volatile
    private var isWatching = false
    private var nextPollMillis = 0L
    private var wasLow = false

    val totalBytes: Long get() = read().totalMem

    fun start() {
        isWatching = true
        context.registerComponentCallbacks(this)
    }

    fun stop() {
        isWatching = false
        context.unregisterComponentCallbacks(this)
    }

    /** From Android 14 on no warning is sent. Called with each frame, so that an idle app does not ask. */
    fun poll() {
        val now = SystemClock.uptimeMillis()
        if (!isWatching || now < nextPollMillis) return
        nextPollMillis = now + POLL_MILLIS
        val isLow = read().lowMemory
        // Sent once for each shortage, so that a player who plays on is not stopped again and again.
        if (isLow && !wasLow) send(Input.LowMemory)
        wasLow = isLow
    }

    @Suppress("DEPRECATION")
    override fun onTrimMemory(level: Int) {
        if (level == ComponentCallbacks2.TRIM_MEMORY_RUNNING_CRITICAL) send(Input.LowMemory)
    }

    @Suppress("OVERRIDE_DEPRECATION")
    override fun onLowMemory() = send(Input.LowMemory)

    override fun onConfigurationChanged(configuration: Configuration) = Unit

    private fun read(): ActivityManager.MemoryInfo = ActivityManager.MemoryInfo().also(manager::getMemoryInfo)

    private companion object {
        const val POLL_MILLIS = 3000L
    }
}
