package app.grows.look

import android.content.res.ColorStateList
import android.graphics.Color
import android.graphics.drawable.Drawable
import android.graphics.drawable.GradientDrawable
import android.graphics.drawable.RippleDrawable
import android.view.View
import app.grows.widget.dp

fun View.rounded(fill: Int, radiusDp: Int, rim: Int? = null): GradientDrawable = GradientDrawable().apply {
    setColor(fill)
    cornerRadius = dp(radiusDp).toFloat()
    if (rim != null) setStroke(dp(1), rim)
}

/** A pane that lets the map show through. */
fun View.glass(radiusDp: Int): Drawable = rounded(Palette.GLASS, radiusDp, Palette.RIM)

/** A glowing fill, for the primary button. */
fun View.glowing(radiusDp: Int): GradientDrawable =
    GradientDrawable(GradientDrawable.Orientation.TL_BR, intArrayOf(Palette.FOAM, Palette.GLOW, Palette.LAGOON))
        .apply { cornerRadius = dp(radiusDp).toFloat() }

/** [face], with a ripple under a finger and a highlight under a keyboard's focus. */
fun View.pressable(face: Drawable?, radiusDp: Int): Drawable =
    RippleDrawable(ColorStateList.valueOf(Palette.INK.faded(0.3f)), face, rounded(Color.WHITE, radiusDp))
