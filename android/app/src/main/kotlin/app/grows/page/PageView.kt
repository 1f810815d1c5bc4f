package app.grows.page

import android.graphics.Rect
import android.view.View
import android.view.accessibility.AccessibilityNodeInfo
import android.widget.FrameLayout
import app.grows.Host
import app.grows.look.Palette
import app.grows.look.rise
import app.grows.ui.Page
import app.grows.ui.PageLayout
import app.grows.widget.MATCH
import app.grows.widget.Part
import app.grows.widget.WRAP
import app.grows.widget.atMost
import app.grows.widget.dp
import app.grows.widget.exactly
import app.grows.widget.isPresent
import app.grows.widget.isReachable
import app.grows.widget.layOutAt
import app.grows.widget.stopTouches
import app.grows.widget.withDescendants

/** One open page, in whichever layout it has. It lives for as long as the page is open, even while covered. */
class PageView(host: Host, first: Page) : FrameLayout(host.context) {
    val kind: PageLayout = first.layout
    private val content: Part<Page> = when (kind) {
        PageLayout.HOME -> HomePage(host).let { Part(it, it::show) }
        else -> Sheet(host, first).let { Part(it, it::show) }
    }
    private var shown: Page? = null
    private var reservedAtTopPx = 0

    /** Where a screen reader was when another page came in front. */
    private var lastRead: View? = null

    init {
        val height = if (kind == PageLayout.HOME || kind == PageLayout.FULL) MATCH else WRAP
        addView(content.view, LayoutParams(MATCH, height))
        stopTouches()
        when (kind) {
            PageLayout.HOME -> background = HomePage.shade()
            PageLayout.FULL -> Unit
            PageLayout.DIALOG -> setBackgroundColor(Palette.SCRIM)
            PageLayout.PANEL -> Unit
            PageLayout.PROMPT -> accessibilityLiveRegion = ACCESSIBILITY_LIVE_REGION_POLITE
        }
        clipChildren = false
        // Pages are ordered by their elevation, which must cast no shadow.
        outlineProvider = null
        content.view.rise(host)
    }

    fun show(page: Page) {
        if (page == shown) return
        shown = page
        accessibilityPaneTitle = page.title
        content.show(page)
    }

    fun setCover(isCovered: Boolean, isHidden: Boolean) {
        val wasCovered = !isReachable
        if (isCovered && !wasCovered) lastRead = withDescendants().firstOrNull { it.isAccessibilityFocused }
        isReachable = !isCovered
        isPresent = !isHidden
        if (wasCovered && !isCovered) {
            post { lastRead?.performAccessibilityAction(AccessibilityNodeInfo.ACTION_ACCESSIBILITY_FOCUS, null) }
        }
    }

    /**
     * Keeps a place free for a banner, in the way that moves the fewest buttons. The parent calls it after measuring,
     * with null if there is no banner. [heightAt] gives the banner's height at a width.
     */
    fun placeBanner(widestPx: Int, heightAt: ((Int) -> Int)?): Rect? {
        val (gap, room) = dp(8) to measuredWidth - paddingLeft - paddingRight
        val width = minOf(widestPx, room - 2 * gap)
        val height = heightAt?.invoke(width)
        val needed = height?.plus(2 * gap) ?: 0
        val sheet = (content.view as? Sheet)?.takeIf { kind == PageLayout.FULL }
        val isOverActions = sheet != null && needed <= sheet.sparePx + reservedAtTopPx
        val wanted = if (isOverActions) 0 to needed else needed to 0
        if (wanted != reservedAtTopPx to (sheet?.reservedPx ?: 0)) {
            reservedAtTopPx = wanted.first
            sheet?.reservedPx = wanted.second
            forceLayout()
            measure(exactly(measuredWidth), exactly(measuredHeight))
        }
        val top = when {
            sheet != null && isOverActions -> measuredHeight - paddingBottom - sheet.footPx - needed
            else -> paddingTop
        }
        return height?.let { Rect(0, 0, width, it).apply { offset(paddingLeft + (room - width) / 2, top + gap) } }
    }

    override fun onMeasure(widthSpec: Int, heightSpec: Int) {
        if (kind.isBesideMap) return super.onMeasure(widthSpec, heightSpec)
        setMeasuredDimension(MeasureSpec.getSize(widthSpec), MeasureSpec.getSize(heightSpec))
        val width = measuredWidth - paddingLeft - paddingRight
        val height = measuredHeight - paddingTop - paddingBottom - reservedAtTopPx
        when (kind) {
            PageLayout.DIALOG -> content.view.measure(
                exactly(minOf(width - dp(32), cardWidth)),
                atMost(height - dp(16)),
            )

            else -> content.view.measure(exactly(width), exactly(height))
        }
    }

    override fun onLayout(changed: Boolean, left: Int, top: Int, right: Int, bottom: Int) {
        val view = content.view
        val middle = (paddingTop + height - paddingBottom - view.measuredHeight) / 2
        val x = (paddingLeft + width - paddingRight - view.measuredWidth) / 2
        view.layOutAt(x, maxOf(middle, paddingTop + reservedAtTopPx))
    }
}

/** Whether the map and the HUD stay live around such a page. */
val PageLayout.isBesideMap: Boolean get() = this == PageLayout.PANEL || this == PageLayout.PROMPT
