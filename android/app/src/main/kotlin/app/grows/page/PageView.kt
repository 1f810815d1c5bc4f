package app.grows.page

import android.view.Gravity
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

    /** Where a screen reader was when another page came in front. */
    private var lastRead: View? = null

    init {
        val height = if (kind == PageLayout.HOME || kind == PageLayout.FULL) MATCH else WRAP
        addView(content.view, LayoutParams(MATCH, height, Gravity.CENTER))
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

    override fun onMeasure(widthSpec: Int, heightSpec: Int) {
        if (kind != PageLayout.DIALOG) return super.onMeasure(widthSpec, heightSpec)
        setMeasuredDimension(MeasureSpec.getSize(widthSpec), MeasureSpec.getSize(heightSpec))
        val width = measuredWidth - paddingLeft - paddingRight - dp(32)
        val height = measuredHeight - paddingTop - paddingBottom - dp(16)
        content.view.measure(exactly(minOf(width, cardWidth)), atMost(height))
    }
}

/** Whether the map and the HUD stay live around such a page. */
val PageLayout.isBesideMap: Boolean get() = this == PageLayout.PANEL || this == PageLayout.PROMPT
