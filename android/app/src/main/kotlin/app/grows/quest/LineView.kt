package app.grows.quest

import android.graphics.Typeface
import android.text.SpannableStringBuilder
import android.text.Spanned
import android.text.style.ForegroundColorSpan
import android.text.style.StyleSpan
import android.view.Gravity
import android.view.accessibility.AccessibilityNodeInfo
import android.view.accessibility.AccessibilityNodeInfo.AccessibilityAction
import android.widget.TextView
import app.grows.Host
import app.grows.look.Palette
import app.grows.look.TextStyle
import app.grows.look.arrive
import app.grows.look.faded
import app.grows.look.pressable
import app.grows.look.rounded
import app.grows.look.styled
import app.grows.ui.Line
import app.grows.widget.TARGET_DP
import app.grows.widget.dp
import app.grows.widget.isPresent
import app.grows.widget.pad

/** A line of the story, or a hint. A tap goes on to the next. */
internal class LineView(private val host: Host) : TextView(host.context) {
    private var shown: Line? = null

    init {
        styled(TextStyle.STORY)
        gravity = Gravity.CENTER_VERTICAL
        minHeight = dp(TARGET_DP)
        background = pressable(rounded(Palette.GLASS, 18, Palette.GLOW.faded(0.7f)), 18)
        pad(14, 8)
        accessibilityLiveRegion = ACCESSIBILITY_LIVE_REGION_POLITE
        setOnClickListener { shown?.let { host.press(this, it.skip.id) } }
        isPresent = false
    }

    fun show(line: Line?) {
        if (line == shown) return
        shown = line
        isPresent = line != null
        if (line == null) return
        text = SpannableStringBuilder(line.text).apply {
            if (line.speaker.isEmpty()) return@apply
            insert(0, "${line.speaker}  ")
            for (style in listOf(StyleSpan(Typeface.BOLD), ForegroundColorSpan(Palette.GLOW))) {
                setSpan(style, 0, line.speaker.length, Spanned.SPAN_EXCLUSIVE_EXCLUSIVE)
            }
        }
        arrive(host)
    }

    override fun onInitializeAccessibilityNodeInfo(info: AccessibilityNodeInfo) {
        super.onInitializeAccessibilityNodeInfo(info)
        info.addAction(AccessibilityAction(AccessibilityNodeInfo.ACTION_CLICK, shown?.skip?.label))
    }
}
