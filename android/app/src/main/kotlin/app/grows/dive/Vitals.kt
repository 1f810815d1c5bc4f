package app.grows.dive

import android.widget.LinearLayout
import app.grows.Host
import app.grows.look.Palette
import app.grows.look.TextStyle
import app.grows.look.glass
import app.grows.ui.DiveHud
import app.grows.ui.Gauge
import app.grows.ui.Glyph
import app.grows.widget.Meter
import app.grows.widget.WRAP
import app.grows.widget.line
import app.grows.widget.meters
import app.grows.widget.pad
import app.grows.widget.sized
import app.grows.widget.space
import app.grows.widget.stretched

/** The cell's health and level, the time, and what is in the pouch. */
internal class Vitals(host: Host) : LinearLayout(host.context) {
    private val health = Meter(host, TextStyle.HUD_LABEL, barDp = 6)
    private val clock = Meter(host, TextStyle.HUD_FAINT)
    private val pouchLine = context.line(8)
    private val pouch = pouchLine.meters(host, TextStyle.HUD_BODY)

    init {
        orientation = VERTICAL
        background = glass(18)
        pad(12, 7)
        space(3)
        addView(context.line(10, health.stretched(), clock.sized(WRAP, WRAP)))
        addView(pouchLine)
    }

    fun show(dive: DiveHud) {
        health.show(dive.health)
        val skyColour = if (dive.sky == Glyph.SUN) Palette.SUN else Palette.MOON
        clock.show(Gauge("${dive.skyLabel}\n${dive.clockText}", dive.sky, dive.clockText, null, skyColour.toUInt()))
        pouch.show(dive.pouch)
    }
}
