package app.grows.harness

import android.graphics.Rect
import android.os.SystemClock
import android.view.InputDevice
import android.view.MotionEvent

data class Point(val x: Float, val y: Float) {
    fun moved(byX: Float, byY: Float) = Point(x + byX, y + byY)

    fun toward(end: Point, share: Float) = moved((end.x - x) * share, (end.y - y) * share)
}

val Rect.middle get() = Point(exactCenterX(), exactCenterY())

/** More than 200 ms of them: Robolectric looks that far back for a velocity, even into another gesture. */
private const val MOVES = 16
private const val SECOND_FINGER = 1 shl MotionEvent.ACTION_POINTER_INDEX_SHIFT

/** Makes the streams of events that a touch screen would. */
class Fingers(private val dispatch: (MotionEvent) -> Unit, private val pass: (millis: Long) -> Unit) {
    private var downTime = 0L

    fun tap(place: Point) {
        send(MotionEvent.ACTION_DOWN, place)
        send(MotionEvent.ACTION_UP, place)
    }

    fun doubleTap(place: Point) {
        tap(place)
        pass(80)
        tap(place)
    }

    /** Lifts while still moving. */
    fun fling(from: Point, to: Point) {
        slide(from, to)
        send(MotionEvent.ACTION_UP, to)
    }

    /** Comes to rest before lifting. */
    fun drag(from: Point, to: Point) {
        slide(from, to)
        lift(to)
    }

    /** So fast that the screen sees only the corners. */
    fun scribble(corners: List<Point>) {
        send(MotionEvent.ACTION_DOWN, corners.first())
        corners.forEach { send(MotionEvent.ACTION_MOVE, it) }
        lift(corners.last())
    }

    /** Two fingers, a thumb's width to each side of the path. */
    fun dragWithTwo(from: Point, to: Point) {
        fun around(place: Point) = arrayOf(place.moved(-50f, 0f), place.moved(50f, 0f))
        send(MotionEvent.ACTION_DOWN, around(from)[0])
        send(MotionEvent.ACTION_POINTER_DOWN or SECOND_FINGER, *around(from))
        for (move in 1..2 * MOVES) {
            val share = minOf(1f, move.toFloat() / MOVES)
            send(MotionEvent.ACTION_MOVE, *around(from.toward(to, share)))
        }
        send(MotionEvent.ACTION_POINTER_UP or SECOND_FINGER, *around(to))
        send(MotionEvent.ACTION_UP, around(to)[0])
    }

    /** Two fingers above and below [focus], from one distance to another. */
    fun pinch(focus: Point, fromPx: Float, toPx: Float) {
        fun apart(px: Float) = arrayOf(focus.moved(0f, -px / 2), focus.moved(0f, px / 2))
        send(MotionEvent.ACTION_DOWN, apart(fromPx)[0])
        send(MotionEvent.ACTION_POINTER_DOWN or SECOND_FINGER, *apart(fromPx))
        for (move in 1..MOVES) send(MotionEvent.ACTION_MOVE, *apart(fromPx + (toPx - fromPx) * move / MOVES))
        send(MotionEvent.ACTION_POINTER_UP or SECOND_FINGER, *apart(toPx))
        send(MotionEvent.ACTION_UP, apart(toPx)[0])
    }

    /** Two fingers rest, the second lifts and lands somewhere else, and both rest again. Nothing slides. */
    fun liftAndPutBack(first: Point, second: Point, landing: Point) {
        send(MotionEvent.ACTION_DOWN, first)
        for (place in listOf(second, landing)) {
            send(MotionEvent.ACTION_POINTER_DOWN or SECOND_FINGER, first, place)
            repeat(MOVES) { send(MotionEvent.ACTION_MOVE, first, place) }
            send(MotionEvent.ACTION_POINTER_UP or SECOND_FINGER, first, place)
            repeat(MOVES) { send(MotionEvent.ACTION_MOVE, first) }
        }
        send(MotionEvent.ACTION_UP, first)
    }

    /** Comes down and moves, and stays down for the calls below. */
    fun slide(from: Point, to: Point) {
        send(MotionEvent.ACTION_DOWN, from)
        slideOn(from, to)
    }

    fun slideOn(from: Point, to: Point) {
        for (move in 1..MOVES) send(MotionEvent.ACTION_MOVE, from.toward(to, move.toFloat() / MOVES))
    }

    fun tapBeside(held: Point, second: Point) {
        send(MotionEvent.ACTION_POINTER_DOWN or SECOND_FINGER, held, second)
        send(MotionEvent.ACTION_POINTER_UP or SECOND_FINGER, held, second)
    }

    fun lift(held: Point) {
        repeat(MOVES) { send(MotionEvent.ACTION_MOVE, held) }
        send(MotionEvent.ACTION_UP, held)
    }

    /** As when the system takes the touch for a gesture of its own. */
    fun cancel(held: Point) = send(MotionEvent.ACTION_CANCEL, held)

    private fun send(action: Int, vararg places: Point) {
        if (action == MotionEvent.ACTION_DOWN) downTime = SystemClock.uptimeMillis()
        dispatch(touch(downTime, action, places.withIndex().associate { it.index to it.value }))
        pass(FRAME_MILLIS)
    }
}

/** An event of these fingers, by their ids. */
internal fun touch(downTime: Long, action: Int, fingers: Map<Int, Point>): MotionEvent {
    val properties = fingers.keys.map { finger ->
        MotionEvent.PointerProperties().apply {
            id = finger
            toolType = MotionEvent.TOOL_TYPE_FINGER
        }
    }
    val coordinates = fingers.values.map { place ->
        MotionEvent.PointerCoords().apply {
            x = place.x
            y = place.y
        }
    }
    return MotionEvent.obtain(
        downTime, SystemClock.uptimeMillis(), action, fingers.size, properties.toTypedArray(),
        coordinates.toTypedArray(), 0, 0, 1f, 1f, 0, 0, InputDevice.SOURCE_TOUCHSCREEN, 0,
    )
}
