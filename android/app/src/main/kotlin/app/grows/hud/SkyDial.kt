package app.grows.hud

import android.content.Context
import android.graphics.Canvas
import android.graphics.Paint
import android.graphics.SweepGradient
import android.graphics.drawable.Drawable
import android.view.View
import app.grows.look.Palette
import app.grows.look.drawableId
import app.grows.ui.Glyph
import app.grows.widget.dp

/** A day as a ring, with noon at the top. A bead goes round it, and the sun or the moon stands in the middle. */
internal class SkyDial(context: Context) : View(context) {
    private val ring = Paint(Paint.ANTI_ALIAS_FLAG).apply {
        style = Paint.Style.STROKE
        strokeWidth = dp(3).toFloat()
        val (dusk, night) = 0xFFF2679B.toInt() to 0xFF3B3FA8.toInt()
        // Clockwise from the right: dusk, midnight, dawn, noon.
        val colours = intArrayOf(dusk, night, night, night, dusk, Palette.SUN, Palette.SUN, Palette.SUN, dusk)
        shader = SweepGradient(0f, 0f, colours, null)
    }
    private val bead = Paint(Paint.ANTI_ALIAS_FLAG)
    private var sky: Glyph? = null
    private var icon: Drawable? = null
    private var dayShare = 0f

    fun show(glyph: Glyph, share: Float) {
        if (glyph == sky && share == dayShare) return
        if (glyph != sky) {
            icon = context.getDrawable(context.drawableId(glyph))?.mutate()?.apply {
                setTint(if (glyph == Glyph.SUN) Palette.SUN else Palette.MOON)
                setBounds(-dp(10), -dp(10), dp(10), dp(10))
            }
        }
        sky = glyph
        dayShare = share
        invalidate()
    }

    override fun onDraw(canvas: Canvas) {
        val radius = width / 2f - dp(5)
        canvas.translate(width / 2f, height / 2f)
        canvas.drawCircle(0f, 0f, radius, ring)
        icon?.draw(canvas)
        canvas.rotate(360 * dayShare)
        canvas.drawCircle(0f, radius, dp(5).toFloat(), bead.apply { color = Palette.DEEP })
        canvas.drawCircle(0f, radius, dp(7) / 2f, bead.apply { color = Palette.INK })
    }
}
