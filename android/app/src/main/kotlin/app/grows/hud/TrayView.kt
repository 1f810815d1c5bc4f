package app.grows.hud

import android.view.View
import android.view.ViewGroup
import android.widget.LinearLayout
import app.grows.Host
import app.grows.look.Palette
import app.grows.look.TextStyle
import app.grows.look.rounded
import app.grows.look.say
import app.grows.look.text
import app.grows.ui.Control
import app.grows.ui.Emphasis
import app.grows.ui.Tray
import app.grows.widget.ANY_SIZE
import app.grows.widget.Children
import app.grows.widget.ControlButton
import app.grows.widget.Part
import app.grows.widget.WRAP
import app.grows.widget.atMost
import app.grows.widget.children
import app.grows.widget.dp
import app.grows.widget.exactly
import app.grows.widget.isPresent
import app.grows.widget.layOutAt
import app.grows.widget.line
import app.grows.widget.pad

/** The tools, in the bar's place: four lines in a narrow window, and two in a wide one. */
internal class TrayView(host: Host) : ViewGroup(host.context) {
    private val hint = context.text(TextStyle.HUD_BODY).apply {
        accessibilityLiveRegion = ACCESSIBILITY_LIVE_REGION_POLITE
        setPadding(dp(10), dp(4), dp(10), dp(2))
    }
    private val kinds = ButtonStrip(host, ControlButton.Form.HUD_CHIP, gapDp = 6)
    private val tools = ButtonStrip(host, ControlButton.Form.TOOL, gapDp = 0)
    private val actionLine = context.line(2)

    // Keyed by position, so that a screen reader keeps its focus when Pause turns into Resume.
    private val actions = Children<Control>(actionLine, { null }) {
        val button = ControlButton(host, ControlButton.Form.HUD_ACTION)
        Part(button) { control ->
            // Only the labelled button shrinks in a narrow window: the others are already at their least size.
            val weight = if (control.emphasis == Emphasis.PRIMARY) 1f else 0f
            button.layoutParams = LinearLayout.LayoutParams(WRAP, WRAP, weight)
            button.show(control)
        }
    }
    private val gap = dp(4)
    private var lines = emptyList<List<View>>()

    /** The actions stand beside the tools. The parent sets this as it measures. */
    var isOneLine: Boolean = false
        set(value) {
            if (value != field) forceLayout()
            field = value
        }

    init {
        background = rounded(Palette.THICK_GLASS, 28, Palette.RIM)
        pad(6, 6)
        listOf(hint, kinds, tools, actionLine).forEach(::addView)
    }

    fun show(tray: Tray?) {
        isPresent = tray != null
        if (tray == null) return
        hint.say(tray.hint)
        kinds.show(tray.kinds)
        tools.show(tray.tools)
        actions.show(tray.actions)
    }

    override fun onMeasure(widthSpec: Int, heightSpec: Int) {
        val room = MeasureSpec.getSize(widthSpec) - paddingLeft - paddingRight
        if (isOneLine) {
            actionLine.measure(atMost(room), ANY_SIZE)
            tools.measure(exactly(room - actionLine.measuredWidth - gap), ANY_SIZE)
            kinds.measure(exactly(if (hint.isPresent) tools.measuredWidth else room), ANY_SIZE)
            hint.measure(exactly(if (kinds.isPresent) actionLine.measuredWidth else room), ANY_SIZE)
            lines = listOf(listOf(kinds, hint), listOf(tools, actionLine))
        } else {
            children.forEach { it.measure(exactly(room), ANY_SIZE) }
            lines = children.map(::listOf)
        }
        lines = lines.map { line -> line.filter { it.isPresent } }.filter { it.isNotEmpty() }
        val height = lines.sumOf { heightOf(it) + gap } - gap + paddingTop + paddingBottom
        setMeasuredDimension(MeasureSpec.getSize(widthSpec), height)
    }

    override fun onLayout(changed: Boolean, left: Int, top: Int, right: Int, bottom: Int) {
        var y = paddingTop
        for (line in lines) {
            var x = paddingLeft
            for (part in line) {
                part.layOutAt(x, y + (heightOf(line) - part.measuredHeight) / 2)
                x += part.measuredWidth + gap
            }
            y += heightOf(line) + gap
        }
    }

    private fun heightOf(line: List<View>): Int = line.maxOf { it.measuredHeight }
}
