package app.grows.harness

import org.junit.After
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config
import org.robolectric.annotation.GraphicsMode

/** Each test starts at the app's first launch. */
@RunWith(RobolectricTestRunner::class)
@GraphicsMode(GraphicsMode.Mode.NATIVE)
@Config(qualifiers = Windows.PHONE, shadows = [RecordingPool::class, RecordingTrack::class])
abstract class OnPhone {
    protected val phone = Phone()

    @After
    fun turnOff() = phone.turnOff()

    protected fun play(steps: Phone.() -> Unit) = phone.steps()

    /** With the tutorial skipped and the clock stopped. */
    protected fun paused(steps: Phone.() -> Unit) = play {
        press("Skip", "Pause")
        steps()
    }
}
