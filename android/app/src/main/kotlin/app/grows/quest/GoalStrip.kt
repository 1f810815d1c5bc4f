package app.grows.quest

import android.content.res.ColorStateList
import android.view.Gravity
import android.widget.ImageView
import android.widget.LinearLayout
import app.grows.Host
import app.grows.R
import app.grows.look.Palette
import app.grows.look.TextStyle
import app.grows.look.faded
import app.grows.look.pop
import app.grows.look.pressable
import app.grows.look.rounded
import app.grows.look.say
import app.grows.look.text
import app.grows.ui.Goal
import app.grows.widget.Bar
import app.grows.widget.MATCH
import app.grows.widget.StarLine
import app.grows.widget.TARGET_DP
import app.grows.widget.WRAP
import app.grows.widget.dp
import app.grows.widget.isPresent
import app.grows.widget.line
import app.grows.widget.meters
import app.grows.widget.pad
import app.grows.widget.sized
import app.grows.widget.space
import app.grows.widget.speakAsButton
import app.grows.widget.stretched

/** What a chapter or a challenge asks for now, and how far along that is. The whole of it is a button. */
internal class GoalStrip(private val host: Host) : LinearLayout(host.context) {
    private val flag = ImageView(context).sized(dp(18), dp(18)).apply {
        setImageResource(R.drawable.glyph_flag)
        imageTintList = ColorStateList.valueOf(Palette.SUN)
    }

    // Only a new goal is announced, since the progress may change several times a second.
    private val words = context.text(TextStyle.HUD_LABEL).apply {
        accessibilityLiveRegion = ACCESSIBILITY_LIVE_REGION_POLITE
    }
    private val progress = context.text(TextStyle.HUD_LABEL).sized(WRAP, WRAP).apply {
        setTextColor(Palette.SUN)
        gravity = Gravity.END
    }
    private val bar = Bar(host).sized(MATCH, dp(4)).apply { tint(Palette.SUN) }
    private val gaugeLine = context.line(12)
    private val gauges = gaugeLine.meters(host, TextStyle.HUD_BODY)
    private val stars = StarLine(host, sideDp = 18).sized(WRAP, WRAP)
    private val limits = context.line(12, gaugeLine.stretched(), stars)
    private var shown: Goal? = null

    init {
        orientation = VERTICAL
        gravity = Gravity.CENTER_VERTICAL
        minimumHeight = dp(TARGET_DP)
        background = pressable(rounded(Palette.GLASS, 18, Palette.SUN.faded(0.35f)), 18)
        pad(12, 7)
        space(4)
        listOf(context.line(8, flag, words.stretched(), progress), bar, limits).forEach(::addView)
        speakAsButton()
        setOnClickListener { shown?.let { host.press(this, it.control.id) } }
        isPresent = false
    }

    fun show(goal: Goal?) {
        val before = shown
        shown = goal
        isPresent = goal != null
        if (goal == null || goal == before) return
        if (before != null && goal.control.label != before.control.label) pop(host, from = 0.85f)
        words.say(goal.control.label)
        progress.say(goal.control.detail)
        bar.isPresent = goal.share != null
        bar.share = goal.share
        gauges.show(goal.gauges)
        stars.show(goal.stars)
        limits.isPresent = gaugeLine.isPresent || stars.isPresent
    }

    override fun onMeasure(widthSpec: Int, heightSpec: Int) {
        val most = MeasureSpec.getSize(widthSpec) / 3
        if (progress.maxWidth != most) progress.maxWidth = most
        super.onMeasure(widthSpec, heightSpec)
    }
}
