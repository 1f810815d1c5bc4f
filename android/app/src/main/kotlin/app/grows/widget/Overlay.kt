package app.grows.widget

import android.content.Context
import android.graphics.Rect
import android.view.Gravity
import android.view.View
import android.view.ViewGroup
import app.grows.ui.Arrangement

/** A layer over the map that places its children one by one. A child that does not fit is hidden. */
abstract class Overlay(context: Context) : ViewGroup(context) {
    private val places = mutableMapOf<View, Rect>()

    /** A banner goes at the bottom of this, or just below it if it has no height. Valid once measured. */
    val bannerArea: Rect = Rect()

    /** The core's choice of layout. Just after the window changes size, it may still be for the old size. */
    protected var arrangement: Arrangement? = null
        set(value) {
            if (value != field) requestLayout()
            field = value
        }

    protected abstract val gap: Int

    /** [room] is what the system's bars and a margin leave. */
    protected abstract fun arrange(room: Rect, arrangement: Arrangement)

    final override fun onMeasure(widthSpec: Int, heightSpec: Int) {
        setMeasuredDimension(MeasureSpec.getSize(widthSpec), MeasureSpec.getSize(heightSpec))
        places.clear()
        val room = Rect(paddingLeft, paddingTop, measuredWidth - paddingRight, measuredHeight - paddingBottom)
        room.inset(dp(8), dp(8))
        arrangement?.let { arrange(room, it) }
    }

    final override fun onLayout(changed: Boolean, left: Int, top: Int, right: Int, bottom: Int) {
        for (child in children.filter { it.isPresent }) {
            val place = places[child]
            child.visibility = if (place == null) INVISIBLE else VISIBLE
            // A hidden child is laid out too, or Android would ignore its later layout requests.
            child.layOutAt(place?.left ?: 0, place?.top ?: 0)
        }
    }

    /** Places [view] at the top or the bottom of [room], which shrinks by as much, if that leaves [keepPx] free. */
    protected fun take(
        view: View,
        room: Rect,
        gravity: Int,
        widthSpec: Int,
        heightSpec: Int = ANY_SIZE,
        keepPx: Int = 0,
    ) {
        if (!view.isPresent) return
        // Being laid out while hidden cleared its layout request, so its cached size may be stale.
        if (view.visibility == INVISIBLE) view.withDescendants().forEach(View::forceLayout)
        view.measure(widthSpec, heightSpec)
        if (view.measuredHeight + keepPx > room.height()) return
        val place = places.getOrPut(view, ::Rect)
        Gravity.apply(gravity, view.measuredWidth, view.measuredHeight, room, place)
        val isAtTop = gravity and Gravity.VERTICAL_GRAVITY_MASK == Gravity.TOP
        if (isAtTop) room.top = place.bottom + gap else room.bottom = place.top - gap
    }

    protected fun put(view: View, place: Rect) {
        view.measure(exactly(place.width()), exactly(place.height()))
        places[view] = place
    }

    protected fun isPlaced(view: View): Boolean = view in places

    protected fun drop(view: View) {
        places -= view
    }
}
