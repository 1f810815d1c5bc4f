package app.grows.widget

import android.graphics.drawable.GradientDrawable
import android.view.View
import android.view.ViewGroup
import app.grows.look.Palette
import app.grows.look.TextStyle
import app.grows.look.rounded
import app.grows.look.say
import app.grows.look.text
import app.grows.ui.Legend

/** Fills a group with a labelled colour scale for each legend. */
fun ViewGroup.legends(style: TextStyle): Children<Legend> = Children(this, { null }) {
    val title = context.text(style).apply { setTextColor(Palette.INK) }
    val scale = rounded(Palette.TRACK, 4).apply { orientation = GradientDrawable.Orientation.LEFT_RIGHT }
    val bar = View(context).sized(MATCH, dp(8)).apply { background = scale }
    val low = context.text(style)
    val high = context.text(style)
    val ends = Flow(context, 8, Flow.Slack.BETWEEN).apply { listOf(low, high).forEach(::addView) }
    Part(context.column(3, title, bar, ends).apply { isScreenReaderFocusable = true }) { legend ->
        title.say(legend.title)
        low.say(legend.lowText)
        high.say(legend.highText)
        val colours = legend.colours.map { it.toInt() }
        if (colours.size > 1) scale.colors = colours.toIntArray() else scale.setColor(colours.firstOrNull() ?: 0)
    }
}
