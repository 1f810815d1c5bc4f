package app.grows.page

import android.graphics.Color
import android.view.View
import android.view.ViewGroup
import app.grows.Host
import app.grows.look.Palette
import app.grows.look.TextStyle
import app.grows.look.rounded
import app.grows.look.say
import app.grows.look.text
import app.grows.ui.Portrait
import app.grows.widget.ANY_SIZE
import app.grows.widget.PictureView
import app.grows.widget.column
import app.grows.widget.dp
import app.grows.widget.exactly
import app.grows.widget.isPresent
import app.grows.widget.layOutAt

/** The two halves of a page's portrait, for its sheet to place. */
internal class PortraitParts(host: Host) {
    private val lead = host.context.text(TextStyle.PORTRAIT_LEAD)
    private val rest = host.context.text(TextStyle.PORTRAIT_LINE)
    val words: View = host.context.column(2, lead, rest).apply { isScreenReaderFocusable = true }
    val picture: PictureView = PictureView(host, 18).apply { foreground = rounded(Color.TRANSPARENT, 18, Palette.RIM) }

    fun show(portrait: Portrait?) {
        picture.showPicture(portrait?.picture)
        picture.contentDescription = portrait?.label
        val lines = portrait?.lines.orEmpty()
        lead.say(lines.firstOrNull().orEmpty())
        rest.say(lines.drop(1).joinToString("\n"))
        words.isPresent = lines.isNotEmpty()
    }
}

/** A full page's portrait: the words beside the picture, or under it in a narrow column. */
internal class PortraitLayout(private val picture: View, private val words: View) : ViewGroup(picture.context) {
    private val gap = dp(14)
    private var isStacked = false

    init {
        listOf(picture, words).forEach(::addView)
        setPadding(dp(16), dp(2), dp(16), dp(10))
    }

    /** The height that is offered is all that the rows and the portrait have between them. */
    override fun onMeasure(widthSpec: Int, heightSpec: Int) {
        val room = MeasureSpec.getSize(widthSpec) - paddingLeft - paddingRight
        val height = MeasureSpec.getSize(heightSpec) - paddingTop - paddingBottom
        isStacked = room < dp(240)
        if (isStacked) words.measure(exactly(room), ANY_SIZE)
        val wanted = if (isStacked) height - words.measuredHeight - gap else (height * 0.26f).toInt()
        val side = wanted.coerceIn(dp(72), dp(if (resources.configuration.smallestScreenWidthDp >= 600) 176 else 128))
        picture.measure(exactly(side), exactly(side))
        if (!isStacked) words.measure(exactly(room - side - gap), ANY_SIZE)
        val used = if (isStacked) side + gap + words.measuredHeight else maxOf(side, words.measuredHeight)
        setMeasuredDimension(MeasureSpec.getSize(widthSpec), used + paddingTop + paddingBottom)
    }

    override fun onLayout(changed: Boolean, left: Int, top: Int, right: Int, bottom: Int) {
        picture.layOutAt(paddingLeft, paddingTop)
        if (isStacked) {
            words.layOutAt(paddingLeft, picture.bottom + gap)
        } else {
            words.layOutAt(picture.right + gap, paddingTop + maxOf(0, picture.height - words.measuredHeight) / 2)
        }
    }
}
