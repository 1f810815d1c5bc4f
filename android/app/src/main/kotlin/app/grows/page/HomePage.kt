package app.grows.page

import android.graphics.drawable.Drawable
import android.graphics.drawable.GradientDrawable
import android.view.Gravity
import android.view.ViewGroup
import android.widget.ScrollView
import app.grows.Host
import app.grows.look.Palette
import app.grows.look.TextStyle
import app.grows.look.Wordmark
import app.grows.look.faded
import app.grows.look.rounded
import app.grows.look.say
import app.grows.look.text
import app.grows.row.rows
import app.grows.ui.Emphasis
import app.grows.ui.Page
import app.grows.ui.PageRow
import app.grows.widget.ANY_SIZE
import app.grows.widget.ControlButton
import app.grows.widget.Grid
import app.grows.widget.WRAP
import app.grows.widget.buttons
import app.grows.widget.column
import app.grows.widget.dp
import app.grows.widget.exactly
import app.grows.widget.layOutAt
import app.grows.widget.pad
import app.grows.widget.sized

/** The logo and the buttons, one above the other or side by side, with the world between them. */
internal class HomePage(host: Host) : ScrollView(host.context) {
    private val logo = Wordmark(context).apply { isAccessibilityHeading = true }
    private val tagline = context.text(TextStyle.STRONG).apply {
        gravity = Gravity.CENTER
        background = rounded(Palette.GLASS, 18)
        pad(16, 7)
    }
    private val masthead = context.column(0, logo, tagline.sized(WRAP, WRAP)).apply { gravity = Gravity.CENTER }
    private val leadColumn = context.column(8)
    private val tileGrid = Grid(context, gapDp = 8, leastCellDp = 92, mostColumns = 3)
    private val otherColumn = context.column(8)
    private val menu = context.column(8, otherColumn, leadColumn, tileGrid)
    private val leads = leadColumn.buttons(host, ControlButton.Form.LEAD)
    private val tiles = tileGrid.buttons(host, ControlButton.Form.TILE)
    private val others = otherColumn.rows(host)

    init {
        addView(Spread())
    }

    fun show(page: Page) {
        logo.contentDescription = page.title
        tagline.say(page.rows.filterIsInstance<PageRow.Paragraph>().joinToString("\n") { it.text })
        val controls = page.rows.filterIsInstance<PageRow.Item>().map { it.control } + page.actions
        val (primary, plain) = controls.partition { it.emphasis == Emphasis.PRIMARY }
        leads.show(primary)
        tiles.show(plain)
        others.show(page.rows.filter { it !is PageRow.Paragraph && it !is PageRow.Item })
    }

    private inner class Spread : ViewGroup(context) {
        private val margin = dp(16)
        private var isSideBySide = false

        init {
            addView(masthead)
            addView(menu)
        }

        override fun onMeasure(widthSpec: Int, heightSpec: Int) {
            val (width, height) = MeasureSpec.getSize(widthSpec) to MeasureSpec.getSize(heightSpec)
            isSideBySide = width > height && width >= dp(560) && height < dp(600)
            val column = (if (isSideBySide) (width - margin) / 2 else width) - 2 * margin
            masthead.measure(exactly(minOf(column, dp(560), height)), ANY_SIZE)
            menu.measure(exactly(minOf(column, dp(440))), ANY_SIZE)
            val heights = listOf(masthead.measuredHeight, menu.measuredHeight)
            val needed = 2 * margin + if (isSideBySide) heights.max() else heights.sum() + margin
            setMeasuredDimension(width, maxOf(height, needed))
        }

        override fun onLayout(changed: Boolean, left: Int, top: Int, right: Int, bottom: Int) {
            if (isSideBySide) {
                masthead.layOutAt(width / 4 - masthead.measuredWidth / 2, margin)
                menu.layOutAt(width - margin - menu.measuredWidth, height - margin - menu.measuredHeight)
            } else {
                val spare = height - masthead.measuredHeight - menu.measuredHeight - 3 * margin
                masthead.layOutAt((width - masthead.measuredWidth) / 2, margin + spare / 10)
                menu.layOutAt((width - menu.measuredWidth) / 2, height - margin - menu.measuredHeight - spare / 20)
            }
        }
    }

    companion object {
        /** Dark behind the logo and the buttons, and clear between them. */
        fun shade(): Drawable = GradientDrawable(
            GradientDrawable.Orientation.TOP_BOTTOM,
            listOf(0.9f, 0.66f, 0.12f, 0f, 0.12f, 0.6f, 0.9f).map { Palette.DEEP.faded(it) }.toIntArray(),
        )
    }
}
