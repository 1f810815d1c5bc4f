package app.grows.dive

import android.content.Context
import android.graphics.Rect
import android.view.MotionEvent
import android.view.View
import app.grows.ui.Input

/** Lies behind a dive's buttons, and tells the core of every finger that they leave to it. */
internal class ThumbField(context: Context, private val send: (Input) -> Unit) : View(context) {
    /** What was last sent of each finger that is down. */
    private val thumbs = mutableMapOf<Int, Input.Thumb>()

    init {
        importantForAccessibility = IMPORTANT_FOR_ACCESSIBILITY_NO
    }

    override fun onSizeChanged(width: Int, height: Int, oldWidth: Int, oldHeight: Int) {
        // A thumb at the edge would otherwise start the Back gesture, which still works in the top third.
        systemGestureExclusionRects = listOf(Rect(0, height / 3, width, height))
    }

    override fun onTouchEvent(event: MotionEvent): Boolean {
        when (event.actionMasked) {
            MotionEvent.ACTION_DOWN -> {
                // Moves are otherwise held for the next vsync, by which time that frame has begun.
                requestUnbufferedDispatch(event)
                follow(event)
            }

            MotionEvent.ACTION_POINTER_DOWN, MotionEvent.ACTION_MOVE -> follow(event)

            MotionEvent.ACTION_POINTER_UP -> lift(event.getPointerId(event.actionIndex))

            MotionEvent.ACTION_UP, MotionEvent.ACTION_CANCEL -> liftAll()
        }
        return true
    }

    override fun onDetachedFromWindow() {
        liftAll()
        super.onDetachedFromWindow()
    }

    private fun follow(event: MotionEvent) = repeat(event.pointerCount) { index ->
        val id = event.getPointerId(index)
        val thumb = Input.Thumb(id.toUInt(), event.getX(index), event.getY(index))
        if (thumbs.put(id, thumb) != thumb) send(thumb)
    }

    private fun lift(id: Int) {
        thumbs.remove(id)?.let { send(Input.Lift(it.id)) }
    }

    private fun liftAll() = thumbs.keys.toList().forEach(::lift)
}
