package app.grows.row

import android.content.res.ColorStateList
import android.graphics.Color
import android.graphics.Typeface
import android.graphics.drawable.Drawable
import android.graphics.drawable.StateListDrawable
import android.text.SpannableStringBuilder
import android.text.Spanned
import android.text.style.TextAppearanceSpan
import android.widget.Switch
import app.grows.Host
import app.grows.look.Palette
import app.grows.look.TextStyle
import app.grows.look.glowing
import app.grows.look.pressable
import app.grows.look.rounded
import app.grows.look.styled
import app.grows.look.text
import app.grows.ui.Control
import app.grows.ui.PageRow
import app.grows.widget.ControlButton
import app.grows.widget.Flow
import app.grows.widget.Part
import app.grows.widget.buttons
import app.grows.widget.column
import app.grows.widget.dp
import app.grows.widget.pad

internal fun itemRow(host: Host): Part<PageRow.Item> {
    val button = ControlButton(host, ControlButton.Form.ITEM)
    return Part(button) { button.show(it.control) }
}

internal fun choiceRow(host: Host): Part<PageRow.Choice> {
    val caption = Caption(host.context).apply { view.isScreenReaderFocusable = true }
    val chips = Flow(host.context, 6, Flow.Slack.SHARED)
    val options = chips.buttons(host, ControlButton.Form.CHIP)
    return Part(host.context.column(6, caption.view, chips).apply { pad(0, 2) }) { choice ->
        caption.show(choice.label, "", choice.help)
        options.show(choice.options)
    }
}

internal fun toggleRow(host: Host): Part<PageRow.Toggle> {
    var shown: Control? = null
    val view = Switch(host.context).styled(TextStyle.STRONG).apply {
        minHeight = dp(56)
        switchPadding = dp(16)
        background = pressable(rounded(Palette.WASH, 16), 16)
        pad(16, 12)
        trackDrawable = whenChecked(glowing(14), rounded(Palette.DEEP, 14, Palette.FAINT_INK))
        val (on, off) = listOf(Palette.DEEP, Palette.FAINT_INK).map { colour ->
            rounded(colour, 14).apply {
                setSize(dp(26), dp(28))
                setStroke(dp(8), Color.TRANSPARENT)
            }
        }
        thumbDrawable = whenChecked(on, off)
        setOnCheckedChangeListener { button, isOn ->
            shown?.takeIf { it.selected != isOn }?.let { host.press(button, it.id) }
        }
    }
    return Part(view) { (control) ->
        shown = control
        view.text = SpannableStringBuilder(control.label).apply {
            if (control.detail.isEmpty()) return@apply
            val colour = ColorStateList.valueOf(Palette.FAINT_INK)
            val size = host.context.text(TextStyle.FAINT).textSize.toInt()
            val faint = TextAppearanceSpan("sans-serif", Typeface.NORMAL, size, colour, null)
            append("\n").append(control.detail, faint, Spanned.SPAN_EXCLUSIVE_EXCLUSIVE)
        }
        view.isEnabled = control.enabled
        view.alpha = if (control.enabled) 1f else 0.38f
        view.isChecked = control.selected
    }
}

private fun whenChecked(on: Drawable, off: Drawable): Drawable = StateListDrawable().apply {
    addState(intArrayOf(android.R.attr.state_checked), on)
    addState(intArrayOf(), off)
}
