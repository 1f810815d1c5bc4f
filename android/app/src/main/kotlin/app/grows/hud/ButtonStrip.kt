package app.grows.hud

import android.view.ViewGroup
import android.widget.HorizontalScrollView
import app.grows.Host
import app.grows.ui.Control
import app.grows.widget.ANY_SIZE
import app.grows.widget.ControlButton
import app.grows.widget.buttons
import app.grows.widget.children
import app.grows.widget.dp
import app.grows.widget.exactly
import app.grows.widget.isPresent
import app.grows.widget.layOutAt

/** A line of buttons that scrolls sideways, and brings a newly chosen one into view. */
internal class ButtonStrip(host: Host, form: ControlButton.Form, gapDp: Int) : HorizontalScrollView(host.context) {
    private val gap = dp(gapDp)
    private val strip = Strip()
    private val buttons = strip.buttons(host, form)
    private var chosen: ULong? = null

    /** The width at which the chosen button was last brought into view. */
    private var shownAtWidth: Int? = null

    init {
        addView(strip)
        isHorizontalScrollBarEnabled = false
        isHorizontalFadingEdgeEnabled = true
        setFadingEdgeLength(dp(14))
    }

    fun show(controls: List<Control>) {
        buttons.show(controls)
        isPresent = controls.isNotEmpty()
        val latest = controls.find { it.selected }?.id
        if (latest == chosen) return
        chosen = latest
        shownAtWidth = null
        requestLayout()
    }

    override fun onLayout(changed: Boolean, left: Int, top: Int, right: Int, bottom: Int) {
        super.onLayout(changed, left, top, right, bottom)
        if (width == shownAtWidth) return
        shownAtWidth = width
        val button = strip.children.find { it.isSelected } ?: return
        val peek = dp(32)
        scrollX = minOf(maxOf(scrollX, button.right + peek - width), button.left - peek)
    }

    /** Spreads its buttons to fill the window, or so that its edge cuts one in half and shows that there are more. */
    private inner class Strip : ViewGroup(context) {
        override fun onMeasure(widthSpec: Int, heightSpec: Int) {
            // A scroll view sets no limit, but passes its own width as the size.
            val room = MeasureSpec.getSize(widthSpec)
            val widths = children.onEach { it.measure(ANY_SIZE, ANY_SIZE) }.map { it.measuredWidth }
            val starts = widths.runningFold(0) { start, width -> start + width + gap }
            val cut = widths.indices.lastOrNull { starts[it] + widths[it] / 2 <= room } ?: 0
            val spare = room + gap - starts.last()
            val extra = when {
                widths.isEmpty() -> 0
                spare >= 0 -> spare / widths.size
                else -> ((room - starts[cut] - widths[cut] / 2) / (cut + 0.5f)).toInt().coerceAtLeast(0)
            }
            val height = children.maxOfOrNull { it.measuredHeight } ?: 0
            children.forEach { it.measure(exactly(it.measuredWidth + extra), exactly(height)) }
            setMeasuredDimension((starts.last() - gap + extra * widths.size).coerceAtLeast(0), height)
        }

        override fun onLayout(changed: Boolean, left: Int, top: Int, right: Int, bottom: Int) {
            var x = 0
            for (button in children) {
                button.layOutAt(x, 0)
                x = button.right + gap
            }
        }
    }
}
