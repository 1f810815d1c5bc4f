package app.grows.row

import android.view.HapticFeedbackConstants
import android.widget.SeekBar
import app.grows.Host
import app.grows.ui.Input

/** Ties a bar to one of the core's sliders. */
internal class SliderBinding(private val host: Host, private val bar: SeekBar) : SeekBar.OnSeekBarChangeListener {
    private var id = 0uL
    private var position = 0
    private var isHeld = false

    /** Shows the core's position, since it may have refused ours, but not while a finger is dragging. */
    private val follow = Runnable { if (!isHeld) bar.progress = position }

    init {
        bar.setOnSeekBarChangeListener(this)
    }

    fun show(id: ULong, label: String, valueText: String, position: UInt, lastPosition: UInt) {
        this.id = id
        this.position = position.toInt()
        bar.contentDescription = label
        bar.stateDescription = valueText
        bar.max = lastPosition.toInt()
        follow.run()
    }

    /** Sends the position first, since a touch that did not move the bar has sent none. */
    fun letGo() {
        host.send(Input.Slide(id, bar.progress.toUInt()))
        host.send(Input.LetGo(id))
    }

    override fun onProgressChanged(bar: SeekBar, position: Int, isByPlayer: Boolean) {
        if (isByPlayer) host.send(Input.Slide(id, position.toUInt()))
    }

    override fun onStartTrackingTouch(bar: SeekBar) {
        isHeld = true
        host.feel(bar, HapticFeedbackConstants.CLOCK_TICK)
    }

    override fun onStopTrackingTouch(bar: SeekBar) {
        isHeld = false
        bar.postDelayed(follow, ANSWER_MILLIS)
    }

    private companion object {
        /** Time for the core's answer to the last move to arrive. */
        const val ANSWER_MILLIS = 200L
    }
}
