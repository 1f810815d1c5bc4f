package app.grows.widget

import android.content.res.ColorStateList
import android.view.Gravity
import android.widget.ImageView
import android.widget.LinearLayout
import app.grows.Host
import app.grows.R
import app.grows.look.Palette
import app.grows.look.pop
import app.grows.ui.Stars

/** Stars that are earned, or can still be. One that is not is smaller as well as dim. */
class StarLine(private val host: Host, private val sideDp: Int) : LinearLayout(host.context) {
    private val stars = Children<Boolean>(this, { null }) { star() }

    init {
        gravity = Gravity.CENTER
        clipChildren = false
    }

    fun show(latest: Stars?) {
        stars.show(latest?.run { List(total.toInt()) { it < filled.toInt() } }.orEmpty())
        contentDescription = latest?.label
    }

    /** The earned ones spring up, one after another. */
    fun celebrate() = children.filter { it.isActivated }.forEachIndexed { index, star ->
        star.pop(host, from = 0f, delayMillis = 200L + 220 * index)
    }

    private fun star(): Part<Boolean> {
        val view = ImageView(context).sized(dp(sideDp), dp(sideDp)).apply { setImageResource(R.drawable.glyph_star) }
        return Part(view) { isEarned ->
            view.isActivated = isEarned
            view.imageTintList = ColorStateList.valueOf(if (isEarned) Palette.SUN else Palette.TRACK)
            (if (isEarned) 0 else sideDp / 8).let { view.pad(it, it) }
        }
    }
}
