package app.grows.page

import android.view.Gravity
import android.view.View
import android.view.ViewGroup
import android.widget.LinearLayout
import android.widget.ScrollView
import app.grows.Host
import app.grows.look.Palette
import app.grows.look.TextStyle
import app.grows.look.rounded
import app.grows.look.say
import app.grows.look.text
import app.grows.ui.Page
import app.grows.ui.PageLayout
import app.grows.ui.PageRow
import app.grows.widget.ANY_SIZE
import app.grows.widget.ControlButton
import app.grows.widget.Flow
import app.grows.widget.MATCH
import app.grows.widget.TARGET_DP
import app.grows.widget.WRAP
import app.grows.widget.atMost
import app.grows.widget.buttons
import app.grows.widget.column
import app.grows.widget.dp
import app.grows.widget.exactly
import app.grows.widget.fontScale
import app.grows.widget.isPresent
import app.grows.widget.layOutAt
import app.grows.widget.line
import app.grows.widget.pad
import app.grows.widget.stretched

/** Lines any longer are hard to read. */
private const val COLUMN_DP = 680

/**
 * A title, perhaps a portrait, rows that scroll, and actions that stay in view: every page but Home.
 * In a window too low for that, the whole sheet scrolls as well.
 */
internal class Sheet(host: Host, first: Page) : ScrollView(host.context) {
    private val isFull = first.layout == PageLayout.FULL
    private val title = context.text(if (isFull) TextStyle.TITLE else TextStyle.CARD_TITLE).stretched()
    private val back = ControlButton(host, ControlButton.Form.ICON)
    private val portrait = PortraitParts(host)

    /** A card is too low for a separate portrait, so there it goes in the header. */
    private val pinned = if (isFull) PortraitLayout(portrait.picture, portrait.words) else View(context)
    private val head = if (isFull) context.line(4, back, title) else cardHead()
    private val body = RowScroll(host, first)
    private val foot = Flow(context, 8, Flow.Slack.SHARED)
    private val actions = foot.buttons(host, ControlButton.Form.ACTION)
    private var widestDp = 0

    /** The height that is kept free between the rows and the actions, for a banner. */
    var reservedPx: Int = 0
        set(value) {
            field = value
            forceLayout()
            getChildAt(0).forceLayout()
        }

    /** The most that can be reserved, and the height of the actions beneath that. Valid once measured. */
    var sparePx: Int = 0
        private set
    var footPx: Int = 0
        private set

    init {
        title.isAccessibilityHeading = true
        title.pad(0, 4)
        head.minimumHeight = dp(if (isFull) 60 else 52)
        head.setPadding(dp(if (isFull) 4 else 16), dp(4), dp(if (first.back == null) 16 else 4), 0)
        foot.setPadding(dp(16), dp(if (isFull) 8 else 4), dp(16), dp(if (isFull) 10 else 14))
        val rim = if (first.layout == PageLayout.PROMPT) Palette.GLOW else Palette.RIM
        if (!isFull) background = rounded(Palette.THICK_GLASS, 24, rim)
        addView(Stack())
    }

    fun show(page: Page) {
        title.say(page.title)
        back.show(page.back)
        portrait.show(page.portrait)
        pinned.isPresent = isFull && page.portrait != null
        head.isPresent = page.title.isNotEmpty() || page.back != null || portrait.picture.isPresent
        body.show(page.rows)
        actions.show(page.actions)
        widestDp = if (page.rows.any { it is PageRow.Gallery }) 1040 else COLUMN_DP
    }

    private fun cardHead(): View {
        portrait.picture.layoutParams = LinearLayout.LayoutParams(dp(72), dp(72)).apply {
            setMargins(0, dp(10), 0, dp(6))
            gravity = Gravity.TOP
        }
        portrait.words.layoutParams = LinearLayout.LayoutParams(MATCH, WRAP).apply {
            setMargins(0, -dp(6), dp(12), dp(6))
        }
        val titleLine = context.line(4, title, back).apply { minimumHeight = dp(TARGET_DP) }
        return context.line(12, portrait.picture, context.column(0, titleLine, portrait.words).stretched())
    }

    private inner class Stack : ViewGroup(context) {
        private var margin = 0

        /** A turned phone has no height to spare, so there the actions stand beside the title. */
        private var isFootOnTop = false

        /** For the same reason, the portrait there stands beside the rows. */
        private var isPinnedBeside = false

        init {
            listOf(head, pinned, body, foot).forEach(::addView)
        }

        override fun onMeasure(widthSpec: Int, heightSpec: Int) {
            // A scroll view sets no limit, but passes its own height as the size.
            val (fullWidth, fullHeight) = MeasureSpec.getSize(widthSpec) to MeasureSpec.getSize(heightSpec)
            val isLow = isFull && fullWidth >= dp(560) && fullHeight < dp(420)
            isPinnedBeside = isLow && pinned.isPresent
            val besideWidth = if (isPinnedBeside) dp(232) else 0
            val width = minOf(fullWidth, dp(widestDp) + besideWidth)
            margin = (fullWidth - width) / 2
            isFootOnTop = isLow && foot.isPresent
            foot.measure(exactly(if (isFootOnTop) width / 2 else width), ANY_SIZE)
            head.measure(exactly(if (isFootOnTop) width / 2 else width), ANY_SIZE)
            val heights = listOf(head, foot).map { if (it.isPresent) it.measuredHeight else 0 }
            val ends = if (isFootOnTop) heights.max() else heights.sum()
            pinned.measure(exactly(if (isPinnedBeside) besideWidth else width), atMost(fullHeight - ends))
            val pinnedHeight = if (pinned.isPresent) pinned.measuredHeight else 0
            val above = if (isPinnedBeside) 0 else pinnedHeight
            val least = maxOf(dp(72), pinnedHeight - above)
            val rest = maxOf(fullHeight - ends - above - reservedPx, least)
            sparePx = fullHeight - ends - above - least
            footPx = if (foot.isPresent && !isFootOnTop) foot.measuredHeight else 0
            // As wide as the window, so that a finger beside the rows scrolls them too.
            body.setPadding(margin + besideWidth, 0, margin, 0)
            body.measure(exactly(fullWidth), if (isFull) exactly(rest) else atMost(rest))
            setMeasuredDimension(fullWidth, ends + above + body.measuredHeight + reservedPx)
        }

        override fun onLayout(changed: Boolean, left: Int, top: Int, right: Int, bottom: Int) {
            head.layOutAt(margin, 0)
            body.layOutAt(0, height - footPx - reservedPx - body.measuredHeight)
            pinned.layOutAt(margin, if (isPinnedBeside) body.top else body.top - pinned.measuredHeight)
            if (isFootOnTop) foot.layOutAt(head.right, 0) else foot.layOutAt(margin, height - footPx)
        }
    }
}

/** The most that a dialog or a banner takes. Larger letters get longer lines. */
internal val View.cardWidth: Int get() = minOf((dp(440) * fontScale).toInt(), dp(COLUMN_DP))
