package app.grows.widget

import android.content.res.ColorStateList
import android.view.Gravity
import android.view.ViewGroup
import android.widget.Button
import android.widget.ImageView
import android.widget.LinearLayout
import app.grows.Host
import app.grows.look.Palette
import app.grows.look.TextStyle
import app.grows.look.drawableId
import app.grows.look.faded
import app.grows.look.glass
import app.grows.look.glowing
import app.grows.look.pressable
import app.grows.look.rounded
import app.grows.look.say
import app.grows.look.text
import app.grows.ui.Control
import app.grows.ui.Emphasis

/** Any [Control], in one of a few forms. [ownIconId] takes the place of its glyph. */
class ControlButton(private val host: Host, private val form: Form, private val ownIconId: Int? = null) :
    LinearLayout(host.context) {
    enum class Form(val radiusDp: Int, val style: TextStyle, val fill: Int?) {
        /** The glyph alone. */
        ICON(24, TextStyle.LABEL, null),

        /** The glyph alone, lit. */
        LIT_ICON(24, TextStyle.LABEL, null),

        /** The glyph alone, on a disc over the map. */
        DISC(24, TextStyle.LABEL, Palette.GLASS),

        /** At the foot of the tray: the glyph and the detail, and the label only if it is the primary one. */
        HUD_ACTION(24, TextStyle.HUD_LABEL, Palette.WASH),

        /** One of a choice in the tray. */
        HUD_CHIP(24, TextStyle.HUD_LABEL, Palette.WASH),

        /** The glyph above a small label. */
        TOOL(18, TextStyle.HUD_FAINT, null),

        /** At the foot of a page. */
        ACTION(24, TextStyle.LABEL, Palette.WASH),

        /** One of a choice. */
        CHIP(16, TextStyle.LABEL, Palette.WASH),

        /** As wide as a page. */
        ITEM(16, TextStyle.STRONG, Palette.WASH),

        /** The large button of Home. */
        LEAD(32, TextStyle.CARD_TITLE, Palette.GLASS),

        /** The glyph above the words, over the map. */
        TILE(20, TextStyle.LABEL, Palette.GLASS),
    }

    private val icon = ImageView(context).sized(dp(24), dp(24))
    private var picture: RoundPicture? = null
    private val label = context.text(form.style)
    private val detail = context.text(
        when (form) {
            Form.HUD_ACTION, Form.HUD_CHIP -> TextStyle.HUD_LABEL
            Form.TOOL -> TextStyle.HUD_FAINT
            else -> TextStyle.FAINT
        },
    )
    private val words = context.column(0, label, detail).sized(WRAP, WRAP)
    private var shown: Control? = null

    init {
        minimumWidth = dp(TARGET_DP)
        minimumHeight = dp(TARGET_DP)
        gravity = Gravity.CENTER
        isBaselineAligned = false
        addView(icon)
        addView(words)
        when (form) {
            Form.ICON, Form.LIT_ICON, Form.DISC -> Unit
            Form.HUD_ACTION -> shape(acrossDp = 6, downDp = 4, gapDp = 4)
            Form.HUD_CHIP -> shape(acrossDp = 12, downDp = 4, gapDp = 6)
            Form.TOOL -> shape(acrossDp = 6, downDp = 6, gapDp = 2)
            Form.ACTION -> shape(acrossDp = 16, downDp = 6, gapDp = 8)
            Form.CHIP -> shape(acrossDp = 10, downDp = 4, gapDp = 6)
            Form.ITEM -> shape(acrossDp = 16, downDp = 10, gapDp = 16)
            Form.LEAD -> shape(acrossDp = 24, downDp = 12, gapDp = 12)
            Form.TILE -> shape(acrossDp = 4, downDp = 11, gapDp = 4)
        }
        if (form == Form.TILE || form == Form.TOOL) orientation = VERTICAL
        if (form == Form.TOOL) minimumWidth = dp(56)
        if (form == Form.LEAD) minimumHeight = dp(64)
        if (form == Form.ITEM) gravity = Gravity.CENTER_VERTICAL
        if (form != Form.ITEM && form != Form.LEAD) {
            label.gravity = Gravity.CENTER
            detail.gravity = Gravity.CENTER
        }
        words.isReachable = false
        setOnClickListener { shown?.let { host.press(this, it.id) } }
    }

    fun show(control: Control?) {
        isPresent = control != null
        val before = shown
        shown = control
        if (control == null || control == before) return
        val iconId = ownIconId ?: control.glyph?.let(context::drawableId)
        val isIconOnly = iconId != null && form in WORDLESS
        val isUnlabelled = iconId != null && form == Form.HUD_ACTION && control.emphasis != Emphasis.PRIMARY
        icon.isPresent = iconId != null
        iconId?.let(icon::setImageResource)
        showPicture(control.picture)
        label.say(if (isIconOnly || isUnlabelled) "" else control.label)
        detail.say(if (isIconOnly) "" else control.detail)
        words.isPresent = label.isPresent || detail.isPresent
        contentDescription = listOf(control.label, control.detail).filter { it.isNotEmpty() }.joinToString("\n")
        tooltipText = control.label.takeUnless { label.isPresent }
        isEnabled = control.enabled
        isSelected = control.selected
        alpha = if (control.enabled) 1f else 0.38f
        // A new background would cut a ripple short.
        if (control.emphasis != before?.emphasis || control.selected != before.selected) paint(control)
    }

    override fun getAccessibilityClassName(): CharSequence = Button::class.java.name

    private fun showPicture(id: ULong?) {
        if (id != null && picture == null) picture = RoundPicture(host, 34).sized(WRAP, WRAP).also { addView(it, 0) }
        picture?.showOnceSeen(id)
    }

    private fun shape(acrossDp: Int, downDp: Int, gapDp: Int) {
        pad(acrossDp, downDp)
        space(gapDp)
    }

    private fun paint(control: Control) {
        val isChosen = control.selected && (form == Form.CHIP || form == Form.TOOL)
        val isLit = form == Form.LIT_ICON || control.emphasis == Emphasis.PRIMARY || isChosen
        val isDestructive = control.emphasis == Emphasis.DESTRUCTIVE
        val face = when {
            isLit -> glowing(form.radiusDp)
            control.selected -> rounded(Palette.RIM, form.radiusDp, Palette.GLOW.takeIf { form == Form.HUD_CHIP })
            isDestructive -> rounded(Palette.CORAL.faded(0.12f), form.radiusDp)
            form.fill == Palette.GLASS -> glass(form.radiusDp)
            else -> form.fill?.let { rounded(it, form.radiusDp) }
        }
        background = pressable(face, form.radiusDp)
        val (ink, iconInk) = when {
            isLit -> Palette.DEEP to Palette.DEEP
            isDestructive -> Palette.CORAL to Palette.CORAL
            form in PLAIN_ICONS && !control.selected -> Palette.INK to Palette.INK
            else -> Palette.INK to Palette.GLOW
        }
        label.setTextColor(ink)
        detail.setTextColor(
            when {
                isLit || form == Form.HUD_ACTION -> ink
                form == Form.CHIP || form == Form.TOOL -> Palette.SUN
                else -> Palette.FAINT_INK
            },
        )
        icon.imageTintList = ColorStateList.valueOf(iconInk)
    }

    private companion object {
        val WORDLESS = setOf(Form.ICON, Form.LIT_ICON, Form.DISC)
        val PLAIN_ICONS = setOf(Form.ICON, Form.DISC, Form.HUD_ACTION)
    }
}

/** Fills a group with a button for each control. */
fun ViewGroup.buttons(host: Host, form: ControlButton.Form): Children<Control> = Children(this, Control::label) {
    val button = ControlButton(host, form)
    Part(button, button::show)
}
