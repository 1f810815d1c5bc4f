package app.grows.widget

import android.content.Context
import android.graphics.Rect
import android.view.Gravity
import android.view.View
import android.view.ViewGroup
import app.grows.ui.Arrangement
import kotlin.math.abs

/** A layer over the map that places its children one by one. A child that does not fit is hidden. */
abstract class Overlay(context: Context) : ViewGroup(context) {
    private val places = mutableMapOf<View, Rect>()

    /** A banner is best at the bottom of this, or just below it if it has no height. */
    protected val bannerArea: Rect = Rect()

    /** The height that is kept free at the top, for a banner that has no other place. */
    private var reservedPx = 0

    /** What hides the map. Valid once measured. */
    open val covered: List<Rect> get() = places.values.toList()

    /** A part of the map that a banner must not hide. */
    protected open val keptInView: Rect? get() = null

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
        arrangeAll()
    }

    private fun wholeRoom(): Rect =
        Rect(paddingLeft, paddingTop, measuredWidth - paddingRight, measuredHeight - paddingBottom)
            .apply { inset(dp(8), dp(8)) }

    private fun arrangeAll() {
        places.clear()
        arrangement?.let { arrange(wholeRoom().apply { top += reservedPx }, it) }
    }

    /**
     * Finds the free place nearest to [bannerArea], or else makes one by moving the parts down. The parent calls it
     * after measuring, with null if there is no banner. [heightAt] gives the banner's height at a width.
     */
    fun placeBanner(widestPx: Int, heightAt: ((Int) -> Int)?): Rect? {
        reserve(0)
        if (heightAt == null) return null
        val room = wholeRoom()
        val width = minOf(widestPx, bannerArea.width())
        val (left, height) = bannerArea.centerX() - width / 2 to heightAt(width)
        val best = if (bannerArea.height() == 0) bannerArea.top else bannerArea.bottom - height
        val taken = covered + listOfNotNull(keptInView)
        val tops = listOf(best, room.top) + taken.flatMap { listOf(it.bottom + gap, it.top - gap - height) }
        val free = tops.sortedBy { abs(it - best) }.map { Rect(left, it, left + width, it + height) }
            .find { place -> room.contains(place) && taken.none { Rect.intersects(it, place) } }
        if (free != null) return free
        val wide = minOf(widestPx, room.width())
        val top = Rect(0, 0, wide, heightAt(wide)).apply { offset(room.centerX() - wide / 2, room.top) }
        reserve(top.height() + gap)
        return top
    }

    private fun reserve(heightPx: Int) {
        if (heightPx == reservedPx) return
        reservedPx = heightPx
        arrangeAll()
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
