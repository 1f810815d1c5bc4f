package app.grows.row

import android.graphics.drawable.ClipDrawable
import android.graphics.drawable.GradientDrawable
import android.graphics.drawable.LayerDrawable
import android.view.Gravity
import android.widget.LinearLayout
import android.widget.SeekBar
import app.grows.Host
import app.grows.R
import app.grows.look.Palette
import app.grows.look.glowing
import app.grows.look.rounded
import app.grows.ui.PageRow
import app.grows.widget.ControlButton
import app.grows.widget.Part
import app.grows.widget.TARGET_DP
import app.grows.widget.column
import app.grows.widget.dp
import app.grows.widget.line
import app.grows.widget.pad

/** A slider between two buttons for single steps. */
internal fun sliderRow(host: Host): Part<PageRow.Slider> {
    val context = host.context
    val caption = Caption(context).apply { view.isScreenReaderFocusable = true }
    val lower = ControlButton(host, ControlButton.Form.ICON, R.drawable.glyph_minus)
    val raise = ControlButton(host, ControlButton.Form.ICON, R.drawable.glyph_plus)
    val bar = SeekBar(context).apply {
        layoutParams = LinearLayout.LayoutParams(0, dp(TARGET_DP), 1f)
        val light = glowing(3).apply { orientation = GradientDrawable.Orientation.RIGHT_LEFT }
        val lit = ClipDrawable(light, Gravity.LEFT, ClipDrawable.HORIZONTAL)
        progressDrawable = LayerDrawable(arrayOf(rounded(Palette.TRACK, 3), lit)).apply {
            setId(0, android.R.id.background)
            setId(1, android.R.id.progress)
        }
        minHeight = dp(6)
        maxHeight = dp(6)
        thumb = rounded(Palette.INK, 11).apply {
            setSize(dp(22), dp(22))
            setStroke(dp(4), Palette.GLOW)
        }
        splitTrack = false
        pad(12, 0)
    }
    val slide = SliderBinding(host, bar)
    return Part(context.column(0, caption.view, context.line(0, lower, bar, raise))) { slider ->
        caption.show(slider.label, slider.valueText, slider.help)
        lower.show(slider.lower)
        raise.show(slider.raise)
        slide.show(slider.id, slider.label, slider.valueText, slider.position, slider.lastPosition)
    }
}
