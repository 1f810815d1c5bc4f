package app.grows.hud

import android.view.Gravity
import android.widget.LinearLayout
import app.grows.Host
import app.grows.look.Palette
import app.grows.look.TextStyle
import app.grows.look.glass
import app.grows.look.pressable
import app.grows.look.rounded
import app.grows.look.say
import app.grows.look.text
import app.grows.ui.Control
import app.grows.ui.Hud
import app.grows.widget.Flow
import app.grows.widget.TARGET_DP
import app.grows.widget.WRAP
import app.grows.widget.column
import app.grows.widget.dp
import app.grows.widget.isPresent
import app.grows.widget.line
import app.grows.widget.pad
import app.grows.widget.sized
import app.grows.widget.speakAsButton
import app.grows.widget.stretched

/** The top of the HUD: the sky, the clock, the population and the score. */
internal class Dashboard(private val host: Host) : LinearLayout(host.context) {
    private val dial = SkyDial(context).sized(dp(44), dp(44))
    private val clock = context.text(TextStyle.HUD_STRONG)
    private val season = context.text(TextStyle.HUD_FAINT).apply {
        setTextColor(Palette.GLOW)
        // Aligns it with the clock's baseline.
        setPadding(0, dp(3), 0, 0)
    }
    private val population = context.text(TextStyle.HUD_FAINT)
    private val scoreName = context.text(TextStyle.HUD_FAINT).apply { gravity = Gravity.CENTER }
    private val scoreValue = context.text(TextStyle.HUD_STRONG).apply {
        gravity = Gravity.CENTER
        setTextColor(Palette.FOAM)
    }
    private val scoreButton = context.column(0, scoreValue, scoreName).sized(WRAP, WRAP).apply {
        gravity = Gravity.CENTER
        minimumWidth = dp(72)
        minimumHeight = dp(TARGET_DP)
        pad(14, 2)
        background = pressable(rounded(Palette.WASH, 24), 24)
        speakAsButton()
    }
    private var score: Control? = null

    init {
        gravity = Gravity.CENTER_VERTICAL
        isBaselineAligned = false
        background = glass(28)
        pad(4, 4)
        clock.setPadding(0, 0, dp(8), 0)
        val time = Flow(context, 0, Flow.Slack.AT_END).apply { listOf(clock, season).forEach(::addView) }
        val words = context.column(0, time, population)
        addView(context.line(8, dial, words.stretched()).stretched().apply { isScreenReaderFocusable = true })
        addView(scoreButton)
        scoreButton.setOnClickListener { button -> score?.let { host.press(button, it.id) } }
    }

    fun show(hud: Hud) {
        dial.show(hud.sky, hud.dayShare)
        dial.contentDescription = hud.skyLabel
        clock.say(hud.clockText)
        season.say(hud.seasonText)
        population.say(hud.populationText)
        score = hud.score
        scoreButton.isPresent = hud.score != null
        val control = hud.score ?: return
        scoreName.say(control.label)
        scoreValue.say(control.detail)
        scoreButton.contentDescription = "${control.label}\n${control.detail}"
        scoreButton.isSelected = control.selected
        scoreButton.isEnabled = control.enabled
    }
}
