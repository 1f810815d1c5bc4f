package app.grows

import android.content.Context
import android.os.Handler
import android.os.Looper
import app.grows.core.DeviceFacts
import app.grows.core.Engine
import app.grows.core.Errand
import app.grows.core.Input
import app.grows.core.Screen
import app.grows.core.Update
import app.grows.core.Waker
import app.grows.device.Conditions
import app.grows.device.MemoryWatch
import app.grows.files.Transfers
import app.grows.sound.Speaker
import app.grows.surface.FrameLoop
import app.grows.surface.Stage

/** The core, for the life of the process: inputs in, screens and errands out. For the main thread. */
class Session(context: Context) {
    /** A window that shows the game. */
    interface Viewer {
        fun show(screen: Screen)

        fun perform(errand: Errand)
    }

    private val mainThread = Handler(Looper.getMainLooper())
    private val memory = MemoryWatch(context, ::send)
    private val conditions = Conditions(context, ::send)

    // Before the engine, whose threads may wake it at once.
    private val frames = FrameLoop(::frame)

    val engine: Engine = Engine(
        DeviceFacts(context.filesDir.path, context.cacheDir.path, memory.totalBytes.toULong()),
        object : Waker {
            override fun wake() = frames.request()
        },
    )
    val stage: Stage = Stage(context, engine, frames)
    val pictures: Pictures = Pictures(engine)
    val speaker: Speaker = Speaker(context)
    val transfers: Transfers = Transfers(context.contentResolver, engine)

    /** Where each open page is scrolled to, for an activity that is made anew. */
    val bookmarks: MutableMap<ULong, Float> = mutableMapOf()

    /** Null until the first frame. */
    var screen: Screen? = null
        private set

    /** A new activity may start before the old one stops. The newest is last. */
    private val viewers = mutableListOf<Viewer>()
    private val errands = ArrayDeque<Errand>()

    init {
        frames.start()
    }

    fun send(input: Input): Unit = engine.send(input)

    fun enter(viewer: Viewer) {
        if (viewers.isEmpty()) {
            conditions.start()
            memory.start()
        }
        viewers += viewer
        speaker.start()
        send(Input.SetVisible(true))
        screen?.let(viewer::show)
        performErrands()
        frames.request()
    }

    /** Android may kill the process at any time after the last viewer leaves, so this waits for the save. */
    fun leave(viewer: Viewer, isComingBack: Boolean) {
        viewers -= viewer
        if (viewers.isNotEmpty()) return
        conditions.stop()
        memory.stop()
        if (isComingBack) return
        speaker.stop()
        send(Input.SetVisible(false))
        engine.finishSaving(SAVE_WAIT_MILLIS)
    }

    /** On the frame thread. */
    private fun frame(timeNanos: Long): Boolean {
        memory.poll()
        val wantsAnother = stage.draw(timeNanos)
        val update = engine.update()
        if (update.screen != null || update.errands.isNotEmpty()) mainThread.post { deliver(update) }
        return wantsAnother
    }

    private fun deliver(update: Update) {
        update.screen?.let { latest ->
            if (latest.ambience != screen?.ambience) speaker.loop(latest.ambience)
            screen = latest
            stage.framesPerSecond = latest.framesPerSecond
            viewers.forEach { it.show(latest) }
            bookmarks.keys.retainAll { id -> latest.pages.any { it.id == id } }
        }
        // A sound is of its moment, so it does not wait for a window.
        errands += update.errands.filter { it !is Errand.Play || viewers.isNotEmpty() }
        performErrands()
    }

    private fun performErrands() {
        val viewer = viewers.lastOrNull() ?: return
        while (errands.isNotEmpty()) viewer.perform(errands.removeFirst())
    }

    private companion object {
        /** Short of the five seconds after which Android calls an app unresponsive. */
        const val SAVE_WAIT_MILLIS = 3000u
    }
}
