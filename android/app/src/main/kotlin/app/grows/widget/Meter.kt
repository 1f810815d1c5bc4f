package app.grows.widget

import android.content.res.ColorStateList
import android.view.ViewGroup
import android.widget.ImageView
import android.widget.LinearLayout
import app.grows.Host
import app.grows.look.TextStyle
import app.grows.look.drawableId
import app.grows.look.say
import app.grows.look.text
import app.grows.ui.Gauge

/** One of the core's gauges: an icon and a short text, over a bar if it has a share. */
class Meter(host: Host, style: TextStyle, barDp: Int = 3) : LinearLayout(host.context) {
    private val words = context.text(style).sized(WRAP, WRAP)
    private val icon = ImageView(context).sized(dp(style.sizeSp.toInt() + 2), dp(style.sizeSp.toInt() + 2))
    private val bar = Bar(host).sized(MATCH, dp(barDp))
    private var shown: Gauge? = null

    init {
        orientation = VERTICAL
        space(1)
        addView(context.line(4, icon, words).apply { isReachable = false })
        addView(bar)
        bar.importantForAccessibility = IMPORTANT_FOR_ACCESSIBILITY_NO
        isScreenReaderFocusable = true
    }

    fun show(gauge: Gauge) {
        if (gauge == shown) return
        if (gauge.glyph != shown?.glyph) icon.setImageResource(context.drawableId(gauge.glyph))
        if (gauge.colour != shown?.colour) {
            icon.imageTintList = ColorStateList.valueOf(gauge.colour.toInt())
            bar.tint(gauge.colour.toInt())
        }
        shown = gauge
        words.say(gauge.text)
        bar.isPresent = gauge.share != null
        bar.share = gauge.share
        contentDescription = gauge.label
    }
}

/** Fills a line with a meter for each gauge, in equal columns. */
fun ViewGroup.meters(host: Host, style: TextStyle): Children<Gauge> = Children(this, { null }) {
    val meter = Meter(host, style).stretched()
    Part(meter, meter::show)
}
