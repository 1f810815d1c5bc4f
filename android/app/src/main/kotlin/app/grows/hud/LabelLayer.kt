package app.grows.hud

import android.content.Context
import android.graphics.Rect
import android.view.Gravity
import android.view.View
import android.widget.FrameLayout
import app.grows.look.Palette
import app.grows.look.TextStyle
import app.grows.look.faded
import app.grows.look.rounded
import app.grows.look.say
import app.grows.look.text
import app.grows.ui.MapLabel
import app.grows.widget.Children
import app.grows.widget.Part
import app.grows.widget.WRAP
import app.grows.widget.children
import app.grows.widget.column
import app.grows.widget.isReachable
import app.grows.widget.pad
import app.grows.widget.sized

/** The names on the map. A pan only shifts them, with no new layout. */
class LabelLayer(context: Context) : FrameLayout(context) {
    private val labels = Children<MapLabel>(this, MapLabel::id) { label() }

    /** What lies over the map. A name that any of it would cover is hidden. */
    var covered: List<Rect> = emptyList()
        set(value) {
            field = value
            children.forEach(::hideIfCovered)
        }

    init {
        isReachable = false
    }

    fun show(latest: List<MapLabel>) = labels.show(latest)

    private fun label(): Part<MapLabel> {
        val name = context.text(TextStyle.MAP_NAME).sized(WRAP, WRAP)
        val detail = context.text(TextStyle.MAP_DETAIL).sized(WRAP, WRAP)
        val pill = context.column(0, name, detail).apply {
            layoutParams = LayoutParams(WRAP, WRAP)
            gravity = Gravity.CENTER
            background = rounded(Palette.DEEP.faded(0.72f), 11)
            pad(9, 2)
        }
        var shown: MapLabel? = null
        fun place() = shown?.let {
            pill.translationX = it.x - pill.width / 2f
            pill.translationY = it.y - pill.height / 2f
            hideIfCovered(pill)
        }
        pill.addOnLayoutChangeListener { _, _, _, _, _, _, _, _, _ -> place() }
        return Part(pill) { label ->
            if (label.colour != shown?.colour) name.setTextColor(label.colour.toInt())
            shown = label
            name.say(label.text)
            detail.say(label.detail)
            place()
        }
    }

    private fun hideIfCovered(pill: View) {
        val place = Rect().also(pill::getHitRect)
        pill.visibility = if (covered.any { Rect.intersects(it, place) }) INVISIBLE else VISIBLE
    }
}
