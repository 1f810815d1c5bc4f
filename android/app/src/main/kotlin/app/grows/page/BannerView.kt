package app.grows.page

import android.graphics.Rect
import android.view.ViewGroup
import android.view.accessibility.AccessibilityManager
import android.widget.ScrollView
import app.grows.Host
import app.grows.R
import app.grows.look.Palette
import app.grows.look.TextStyle
import app.grows.look.arrive
import app.grows.look.rise
import app.grows.look.rounded
import app.grows.look.say
import app.grows.look.text
import app.grows.ui.Banner
import app.grows.ui.Input
import app.grows.widget.ControlButton
import app.grows.widget.atMost
import app.grows.widget.dp
import app.grows.widget.exactly
import app.grows.widget.isPresent
import app.grows.widget.layOutAt
import app.grows.widget.line
import app.grows.widget.pad
import app.grows.widget.stopTouches
import app.grows.widget.stretched

/** A short message, in a place that the HUD or the page in front keeps free. */
class BannerView(private val host: Host) : ViewGroup(host.context) {
    private val words = context.text(TextStyle.BODY).stretched()
    private val action = ControlButton(host, ControlButton.Form.ACTION)
    private val dismiss = ControlButton(host, ControlButton.Form.ICON, R.drawable.glyph_close)
    private val card = context.line(4, words, action, dismiss)

    // A long message in large letters may be taller than the window.
    private val scroll = ScrollView(context)
    private var shown: Banner? = null
    private val expire = Runnable { shown?.let { host.send(Input.Press(it.dismiss.id)) } }

    val isWanted: Boolean get() = shown != null

    /** The parent sets this as it measures. */
    var place: Rect? = null

    init {
        words.pad(0, 8)
        words.accessibilityLiveRegion = ACCESSIBILITY_LIVE_REGION_POLITE
        card.setPadding(dp(18), dp(4), dp(4), dp(4))
        card.stopTouches()
        scroll.addView(card)
        scroll.isPresent = false
        addView(scroll)
    }

    fun show(banner: Banner?) {
        if (banner == shown) return
        val isNew = banner?.dismiss?.id != shown?.dismiss?.id
        shown = banner
        scroll.isPresent = banner != null
        words.say(banner?.text.orEmpty())
        action.show(banner?.action)
        dismiss.show(banner?.dismiss)
        if (!isNew) return
        removeCallbacks(expire)
        if (banner == null) return
        val (fill, rim) = if (banner.isProblem) PROBLEM_FILL to Palette.CORAL else Palette.SHALLOWS to Palette.GLOW
        scroll.background = rounded(fill, 24, rim)
        scroll.arrive(host)
        scroll.rise(host)
        banner.seconds?.let { postDelayed(expire, timeoutMillis(it.toInt(), banner.action != null)) }
    }

    /** Measures the card, which takes at most a third of [windowHeightPx] and scrolls beyond that. */
    fun heightAt(widthPx: Int, windowHeightPx: Int): Int {
        scroll.measure(exactly(widthPx), atMost(windowHeightPx / 3))
        return scroll.measuredHeight
    }

    override fun onMeasure(widthSpec: Int, heightSpec: Int) =
        setMeasuredDimension(MeasureSpec.getSize(widthSpec), MeasureSpec.getSize(heightSpec))

    override fun onLayout(changed: Boolean, left: Int, top: Int, right: Int, bottom: Int) {
        place?.let { scroll.layOutAt(it.left, it.top) }
    }

    override fun onDetachedFromWindow() {
        removeCallbacks(expire)
        super.onDetachedFromWindow()
    }

    /** Longer for a player who has asked the system for more time to act. */
    private fun timeoutMillis(seconds: Int, hasAction: Boolean): Long {
        val content =
            AccessibilityManager.FLAG_CONTENT_TEXT or if (hasAction) AccessibilityManager.FLAG_CONTENT_CONTROLS else 0
        val manager = context.getSystemService(AccessibilityManager::class.java)!!
        return manager.getRecommendedTimeoutMillis(seconds * 1000, content).toLong()
    }

    private companion object {
        const val PROBLEM_FILL = 0xFF3A1626.toInt()
    }
}
