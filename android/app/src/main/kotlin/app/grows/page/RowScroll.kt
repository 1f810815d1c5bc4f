package app.grows.page

import android.widget.ScrollView
import app.grows.Host
import app.grows.row.rows
import app.grows.ui.Page
import app.grows.ui.PageLayout
import app.grows.ui.PageRow
import app.grows.widget.children
import app.grows.widget.column
import app.grows.widget.dp
import kotlin.math.roundToInt

/** A page's rows. The same row stays at the top when the window changes shape or the activity is made anew. */
internal class RowScroll(host: Host, first: Page) : ScrollView(host.context) {
    private val scrollPositions = host.session.scrollPositions
    private val pageId = first.id
    private val list = context.column(if (first.layout == PageLayout.FULL) 10 else 8)
    private val rows = list.rows(host)
    private var laidOutWidth = 0
    private var allRows = emptyList<PageRow>()

    /** A long chronicle would be slow to open, so rows get their views a batch at a time as the end comes near. */
    private var rowLimit = (scrollPositions[pageId] ?: 0f).toInt() + BATCH_ROWS

    init {
        list.setPadding(dp(16), dp(2), dp(16), dp(12))
        addView(list)
        isNestedScrollingEnabled = true
        isVerticalFadingEdgeEnabled = true
        setFadingEdgeLength(dp(20))
        scrollBarStyle = SCROLLBARS_OUTSIDE_OVERLAY
        // A card may end just between two rows, with no other sign that there are more.
        if (first.layout != PageLayout.FULL) isScrollbarFadingEnabled = false
    }

    fun show(latest: List<PageRow>) {
        allRows = latest
        rows.show(latest.take(rowLimit))
    }

    override fun onLayout(changed: Boolean, left: Int, top: Int, right: Int, bottom: Int) {
        val scrollPosition = scrollPositions[pageId]
        super.onLayout(changed, left, top, right, bottom)
        if (width == laidOutWidth) return
        laidOutWidth = width
        val row = list.getChildAt(scrollPosition?.toInt() ?: return) ?: return
        scrollTo(0, row.top + (row.height * (scrollPosition % 1)).roundToInt())
    }

    /** A position is the index of the top row, plus the share of it that is scrolled away. */
    override fun onScrollChanged(x: Int, y: Int, oldX: Int, oldY: Int) {
        super.onScrollChanged(x, y, oldX, oldY)
        val index = list.children.indexOfFirst { it.bottom > y }
        val row = list.getChildAt(index) ?: return
        scrollPositions[pageId] = index + (y - row.top).coerceAtLeast(0).toFloat() / row.height.coerceAtLeast(1)
        val lastInView = list.children.indexOfLast { it.top < y + height }
        if (lastInView + BATCH_ROWS / 2 < rowLimit || rowLimit >= allRows.size) return
        rowLimit += BATCH_ROWS
        // This may be called in the midst of a layout.
        post { show(allRows) }
    }

    private companion object {
        const val BATCH_ROWS = 64
    }
}
