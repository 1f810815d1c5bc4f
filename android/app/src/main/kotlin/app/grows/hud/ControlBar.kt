package app.grows.hud

import android.view.Gravity
import android.view.View
import app.grows.Host
import app.grows.look.Palette
import app.grows.look.TextStyle
import app.grows.look.glass
import app.grows.look.say
import app.grows.look.text
import app.grows.ui.Hud
import app.grows.widget.ControlButton
import app.grows.widget.Flow
import app.grows.widget.TARGET_DP
import app.grows.widget.WRAP
import app.grows.widget.dp
import app.grows.widget.line
import app.grows.widget.pad
import app.grows.widget.sized

/** The bottom of the HUD. Its seven slots fit 360 dp, and wrap to two lines in a narrower window. */
internal class ControlBar(host: Host) {
    private val context = host.context
    private val views = ControlButton(host, ControlButton.Form.ICON)
    private val slower = ControlButton(host, ControlButton.Form.ICON)
    private val faster = ControlButton(host, ControlButton.Form.ICON)
    private val pause = ControlButton(host, ControlButton.Form.LIT_ICON)
    private val step = ControlButton(host, ControlButton.Form.ICON)
    private val menu = ControlButton(host, ControlButton.Form.ICON)
    private val speed = context.text(TextStyle.HUD_STRONG).apply {
        sized(dp(TARGET_DP), WRAP)
        gravity = Gravity.CENTER
        setTextColor(Palette.FOAM)
        accessibilityLiveRegion = View.ACCESSIBILITY_LIVE_REGION_POLITE
    }

    val view: View = Flow(context, 0, Flow.Slack.AROUND).apply {
        background = glass(28)
        pad(4, 4)
        addView(context.line(0, views, slower, speed, faster))
        addView(context.line(0, pause, step, menu))
    }

    fun show(hud: Hud) {
        views.show(hud.views)
        slower.show(hud.slower)
        speed.say(hud.speedText)
        faster.show(hud.faster)
        pause.show(hud.pause)
        step.show(hud.step)
        menu.show(hud.menu)
    }
}
