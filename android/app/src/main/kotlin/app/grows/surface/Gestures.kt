package app.grows.surface

import android.content.Context
import android.view.GestureDetector
import android.view.MotionEvent
import android.view.ScaleGestureDetector
import app.grows.ui.Input

/** Turns touches into the core's inputs, by way of the platform's detectors. */
internal class Gestures(context: Context, private val send: (Input) -> Unit) {
    /** Fingers leave a pinch unevenly, which the detector would take for a fling. */
    private var hasPinched = false

    /** Whether this touch began with a tool in hand, and whether it is still that one finger alone. */
    private var holdsTool = false
    private var isDrawing = false

    private val drags = object : GestureDetector.SimpleOnGestureListener() {
        override fun onDown(event: MotionEvent): Boolean {
            hasPinched = false
            send(Input.Touch)
            return true
        }

        // With several fingers this follows their midpoint, so a pinch pans too.
        override fun onScroll(first: MotionEvent?, last: MotionEvent, backX: Float, backY: Float): Boolean {
            if (!isDrawing) send(Input.Pan(-backX, -backY))
            return true
        }

        override fun onFling(first: MotionEvent?, last: MotionEvent, speedX: Float, speedY: Float): Boolean {
            if (!hasPinched && !isDrawing) send(Input.Fling(speedX, speedY))
            return true
        }

        override fun onSingleTapConfirmed(event: MotionEvent): Boolean {
            if (!holdsTool) send(Input.Tap(event.x, event.y))
            return true
        }

        // On release, because a second tap that drags is the one-finger zoom.
        override fun onDoubleTapEvent(event: MotionEvent): Boolean {
            val isTap = event.actionMasked == MotionEvent.ACTION_UP && !hasPinched && !holdsTool
            if (isTap) send(Input.DoubleTap(event.x, event.y))
            return true
        }
    }

    private val pinches = object : ScaleGestureDetector.SimpleOnScaleGestureListener() {
        override fun onScale(detector: ScaleGestureDetector): Boolean {
            hasPinched = true
            send(Input.Pinch(detector.focusX, detector.focusY, detector.scaleFactor))
            return true
        }
    }

    // A long press would swallow the drag of a finger that rested first.
    private val dragDetector = GestureDetector(context, drags).apply { setIsLongpressEnabled(false) }
    private val pinchDetector = ScaleGestureDetector(context, pinches)

    fun onTouch(event: MotionEvent, fingerDraws: Boolean) {
        if (event.actionMasked == MotionEvent.ACTION_DOWN) {
            holdsTool = fingerDraws
            isDrawing = fingerDraws
            // Otherwise a stroke soon after a tap would count as a one-finger zoom.
            pinchDetector.isQuickScaleEnabled = !fingerDraws
            pinchDetector.isStylusScaleEnabled = !fingerDraws
        }
        // Pan first: the pinch is anchored where the fingers are now.
        dragDetector.onTouchEvent(event)
        pinchDetector.onTouchEvent(event)
        if (isDrawing) draw(event)
    }

    private fun draw(event: MotionEvent) {
        when (event.actionMasked) {
            MotionEvent.ACTION_DOWN, MotionEvent.ACTION_MOVE -> {
                for (old in 0 until event.historySize) {
                    send(Input.Draw(event.getHistoricalX(old), event.getHistoricalY(old)))
                }
                send(Input.Draw(event.x, event.y))
            }

            MotionEvent.ACTION_UP -> finishStroke(Input.EndStroke)

            MotionEvent.ACTION_POINTER_DOWN, MotionEvent.ACTION_CANCEL -> finishStroke(Input.CancelStroke)
        }
    }

    private fun finishStroke(ending: Input) {
        isDrawing = false
        send(ending)
    }
}
