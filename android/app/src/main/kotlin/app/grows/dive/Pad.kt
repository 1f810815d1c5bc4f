package app.grows.dive

import android.content.Context
import android.content.res.ColorStateList
import android.view.Gravity
import android.widget.ImageView
import android.widget.LinearLayout
import app.grows.R
import app.grows.look.Palette
import app.grows.look.TextStyle
import app.grows.look.faded
import app.grows.look.rounded
import app.grows.look.text
import app.grows.widget.WRAP
import app.grows.widget.dp
import app.grows.widget.isPresent
import app.grows.widget.isReachable
import app.grows.widget.pad
import app.grows.widget.sized

/** Shows where to hold. It takes no touches, since the whole of its side absorbs. */
internal class Pad(context: Context) : LinearLayout(context) {
    private val icon = ImageView(context).sized(dp(30), dp(30)).apply { setImageResource(R.drawable.glyph_absorb) }
    private val label = context.text(TextStyle.MAP_DETAIL).sized(WRAP, WRAP).apply { gravity = Gravity.CENTER }
    private val face = rounded(Palette.THIN_GLASS, 48)

    init {
        orientation = VERTICAL
        gravity = Gravity.CENTER
        background = face
        isReachable = false
        pad(9, 0)
        listOf(icon, label).forEach(::addView)
        light(false)
    }

    fun show(text: String, isAbsorbing: Boolean) {
        isPresent = text.isNotEmpty()
        if (label.text != text) label.text = text
        if (isAbsorbing != isActivated) light(isAbsorbing)
    }

    override fun onMeasure(widthSpec: Int, heightSpec: Int) {
        label.isPresent = MeasureSpec.getSize(widthSpec) >= dp(80)
        super.onMeasure(widthSpec, heightSpec)
    }

    private fun light(isLit: Boolean) {
        isActivated = isLit
        face.setColor(if (isLit) Palette.GLOW.faded(0.75f) else Palette.THIN_GLASS)
        face.setStroke(dp(2), if (isLit) Palette.FOAM else Palette.GLOW.faded(0.6f))
        icon.imageTintList = ColorStateList.valueOf(if (isLit) Palette.DEEP else Palette.GLOW)
        label.setTextColor(if (isLit) Palette.DEEP else Palette.INK)
    }
}
